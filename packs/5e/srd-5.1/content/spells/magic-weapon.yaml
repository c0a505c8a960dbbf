id: spells.magic-weapon
type: spell
fields:
  level: 2
  school: transmutation
  classes: [paladin, wizard]
  castingTime: bonus-action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
