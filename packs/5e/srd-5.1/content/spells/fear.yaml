id: spells.fear
type: spell
fields:
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cone
  areaSize: 30
  save: wis
  condition: conditions.frightened
