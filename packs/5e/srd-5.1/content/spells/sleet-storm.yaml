id: spells.sleet-storm
type: spell
fields:
  level: 3
  school: conjuration
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 40
  save: dex
  condition: conditions.prone
  timing: later
