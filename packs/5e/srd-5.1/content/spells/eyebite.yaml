id: spells.eyebite
type: spell
fields:
  level: 6
  school: necromancy
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  timing: repeats
