id: monsters.ghast.claws
type: monsterAction
fields:
  toHit: 5
  damage: 2d6 + 3
  damageType: slashing
  save: con
  dc: 10
  conditions: [conditions.paralyzed]
