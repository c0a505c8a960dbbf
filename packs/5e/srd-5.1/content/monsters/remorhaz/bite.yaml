id: monsters.remorhaz.bite
type: monsterAction
fields:
  toHit: 11
  damage: 6d10 + 7
  damageType: piercing
  damage2: 3d6
  damage2Type: fire
  hitConditions: [conditions.grappled, conditions.restrained]
