id: spells.sending
type: spell
fields:
  level: 3
  school: evocation
  classes: [bard, cleric, wizard]
  castingTime: action
  rangeKind: unlimited
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
