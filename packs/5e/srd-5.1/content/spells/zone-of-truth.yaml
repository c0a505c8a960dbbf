id: spells.zone-of-truth
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, cleric, paladin]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 15
  save: cha
  timing: later
