id: spells.imprisonment
type: spell
fields:
  level: 9
  school: abjuration
  classes: [warlock, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  save: wis
