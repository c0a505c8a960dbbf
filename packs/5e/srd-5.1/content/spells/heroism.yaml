id: spells.heroism
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, paladin]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
