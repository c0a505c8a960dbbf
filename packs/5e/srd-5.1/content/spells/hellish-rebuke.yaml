id: spells.hellish-rebuke
type: spell
fields:
  level: 1
  school: evocation
  classes: [warlock]
  castingTime: reaction
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  upcasts: true
