id: spells.awaken
type: spell
fields:
  level: 5
  school: transmutation
  classes: [bard, druid]
  castingTime: 8-hours
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
