id: spells.shillelagh
type: spell
fields:
  level: 0
  school: transmutation
  classes: [druid]
  castingTime: bonus-action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
