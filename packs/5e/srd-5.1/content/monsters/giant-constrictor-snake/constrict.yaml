id: monsters.giant-constrictor-snake.constrict
type: monsterAction
fields:
  toHit: 6
  damage: 2d8 + 4
  damageType: bludgeoning
  hitConditions: [conditions.grappled, conditions.restrained]
