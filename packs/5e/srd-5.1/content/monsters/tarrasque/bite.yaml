id: monsters.tarrasque.bite
type: monsterAction
fields:
  toHit: 19
  damage: 4d12 + 10
  damageType: piercing
  hitConditions: [conditions.grappled, conditions.restrained]
