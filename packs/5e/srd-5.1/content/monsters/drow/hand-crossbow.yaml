id: monsters.drow.hand-crossbow
type: monsterAction
fields:
  toHit: 4
  attack: ranged
  damage: 1d6 + 2
  damageType: piercing
  save: con
  dc: 13
  conditions: [conditions.poisoned]
  severeConditions: [conditions.unconscious]
