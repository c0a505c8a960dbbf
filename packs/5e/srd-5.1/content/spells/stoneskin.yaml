id: spells.stoneskin
type: spell
fields:
  level: 4
  school: abjuration
  classes: [druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: damage.resistances, op: grant, value: { tag: nonmagical }, scope: applied }
