id: monsters.stone-giant.rock
type: monsterAction
fields:
  toHit: 9
  attack: ranged
  damage: 4d10 + 6
  damageType: bludgeoning
  save: str
  dc: 17
  conditions: [conditions.prone]
