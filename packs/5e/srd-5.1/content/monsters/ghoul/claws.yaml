id: monsters.ghoul.claws
type: monsterAction
fields:
  toHit: 4
  damage: 2d4 + 2
  damageType: slashing
  save: con
  dc: 10
  conditions: [conditions.paralyzed]
