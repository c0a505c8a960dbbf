id: spells.bestow-curse
type: spell
fields:
  level: 3
  school: necromancy
  classes: [bard, cleric, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
