id: monsters.giant-crocodile.bite
type: monsterAction
fields:
  toHit: 8
  damage: 3d10 + 5
  damageType: piercing
  hitConditions: [conditions.grappled, conditions.restrained]
