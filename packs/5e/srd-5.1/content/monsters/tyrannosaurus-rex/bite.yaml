id: monsters.tyrannosaurus-rex.bite
type: monsterAction
fields:
  toHit: 10
  damage: 4d12 + 7
  damageType: piercing
  maxSize: medium
  hitConditions: [conditions.grappled, conditions.restrained]
