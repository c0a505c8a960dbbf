id: spells.gaseous-form
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
