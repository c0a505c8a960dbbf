id: monsters.gladiator.shield-bash
type: monsterAction
fields:
  toHit: 7
  damage: 2d4 + 4
  damageType: bludgeoning
  save: str
  dc: 15
  conditions: [conditions.prone]
  maxSize: medium
