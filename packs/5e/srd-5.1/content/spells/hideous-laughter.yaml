id: spells.hideous-laughter
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: wis
  applied: true
grants:
  - { item: conditions.prone, scope: applied }
  - { item: conditions.incapacitated, scope: applied }
