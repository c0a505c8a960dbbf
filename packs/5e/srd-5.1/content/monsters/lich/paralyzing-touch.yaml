id: monsters.lich.paralyzing-touch
type: monsterAction
fields:
  toHit: 12
  spell: true
  damage: 3d6
  damageType: cold
  save: con
  dc: 18
  conditions: [conditions.paralyzed]
  magical: true
