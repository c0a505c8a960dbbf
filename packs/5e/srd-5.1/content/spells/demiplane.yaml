id: spells.demiplane
type: spell
fields:
  level: 8
  school: conjuration
  classes: [warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  somatic: true
