id: spells.hypnotic-pattern
type: spell
fields:
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 30
  save: wis
  applied: true
grants:
  - { item: conditions.charmed, scope: applied }
  - { item: conditions.incapacitated, scope: applied }
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
