id: monsters.roc.talons
type: monsterAction
fields:
  toHit: 13
  damage: 4d6 + 9
  damageType: slashing
  hitConditions: [conditions.grappled, conditions.restrained]
