id: monsters.gibbering-mouther.bites
type: monsterAction
fields:
  toHit: 2
  damage: 5d6
  damageType: piercing
  save: str
  dc: 10
  conditions: [conditions.prone]
  maxSize: medium
