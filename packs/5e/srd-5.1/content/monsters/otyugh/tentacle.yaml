id: monsters.otyugh.tentacle
type: monsterAction
fields:
  toHit: 6
  damage: 1d8 + 3
  damageType: bludgeoning
  damage2: 1d8
  damage2Type: piercing
  maxSize: medium
  hitConditions: [conditions.grappled, conditions.restrained]
