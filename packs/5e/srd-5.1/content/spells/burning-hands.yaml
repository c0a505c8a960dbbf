id: spells.burning-hands
type: spell
fields:
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: cone
  areaSize: 15
  upcasts: true
