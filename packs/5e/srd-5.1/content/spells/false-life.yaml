id: spells.false-life
type: spell
fields:
  level: 1
  school: necromancy
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  tempHp: 1d4+4
  upcastTempHp: 5
