id: spells.speak-with-dead
type: spell
fields:
  level: 3
  school: necromancy
  classes: [bard, cleric]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  material: true
