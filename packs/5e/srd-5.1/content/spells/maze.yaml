id: spells.maze
type: spell
fields:
  level: 8
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  recipient: foe
  applied: true
