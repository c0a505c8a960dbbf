id: monsters.chain-devil.chain
type: monsterAction
fields:
  toHit: 8
  damage: 2d6 + 4
  damageType: slashing
  ongoing: 2d6
  ongoingType: piercing
  hitConditions: [conditions.grappled, conditions.restrained]
