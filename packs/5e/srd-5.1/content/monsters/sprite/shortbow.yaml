id: monsters.sprite.shortbow
type: monsterAction
fields:
  toHit: 6
  attack: ranged
  damage: 1
  damageType: piercing
  save: con
  dc: 10
  conditions: [conditions.poisoned]
  severeConditions: [conditions.unconscious]
