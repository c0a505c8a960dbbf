id: spells.protection-from-poison
type: spell
fields:
  level: 2
  school: abjuration
  classes: [cleric, druid, paladin, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  applied: true
  cures: [conditions.poisoned]
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.poison }, scope: applied }
  - { target: items.poisonSave, op: add, value: 1, stackKey: source, scope: applied }
