id: spells.slow
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 40
  save: wis
  applied: true
effects:
  - target: { fields: { where: "'speed' in item.tags" } }
    op: multiply
    value: 0.5
    stackKey: source
    scope: applied
  - { target: combat.ac, op: add, value: -2, stackKey: source, scope: applied }
  - { target: saves.dex, op: add, value: -2, stackKey: source, scope: applied }
