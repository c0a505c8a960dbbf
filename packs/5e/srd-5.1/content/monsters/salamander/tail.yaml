id: monsters.salamander.tail
type: monsterAction
fields:
  toHit: 7
  damage: 2d6 + 4
  damageType: bludgeoning
  damage2: 2d6
  damage2Type: fire
  hitConditions: [conditions.grappled, conditions.restrained]
