id: monsters.constrictor-snake.constrict
type: monsterAction
fields:
  toHit: 4
  damage: 1d8 + 2
  damageType: bludgeoning
  hitConditions: [conditions.grappled, conditions.restrained]
