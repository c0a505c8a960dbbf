id: spells.continual-flame
type: spell
fields:
  level: 2
  school: evocation
  classes: [cleric, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
