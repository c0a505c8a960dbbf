id: spells.calm-emotions
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, cleric]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 20
  save: cha
