id: monsters.giant-toad.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1d10 + 2
  damageType: piercing
  damage2: 1d10
  damage2Type: poison
  hitConditions: [conditions.grappled, conditions.restrained]
