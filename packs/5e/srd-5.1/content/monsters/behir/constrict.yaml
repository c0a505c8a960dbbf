id: monsters.behir.constrict
type: monsterAction
fields:
  toHit: 10
  damage: 2d10 + 6
  damageType: bludgeoning
  damage2: 2d10 + 6
  damage2Type: slashing
  maxSize: large
  hitConditions: [conditions.grappled, conditions.restrained]
