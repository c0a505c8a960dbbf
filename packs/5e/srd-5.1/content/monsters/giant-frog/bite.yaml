id: monsters.giant-frog.bite
type: monsterAction
fields:
  toHit: 3
  damage: 1d6 + 1
  damageType: piercing
  hitConditions: [conditions.grappled, conditions.restrained]
