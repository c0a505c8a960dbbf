id: spells.magic-jar
type: spell
fields:
  level: 6
  school: necromancy
  classes: [wizard]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  save: cha
  timing: later
