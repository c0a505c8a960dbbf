id: spells.haste
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
  - target: { fields: { where: "'speed' in item.tags" } }
    op: multiply
    value: 2
    stackKey: source
    scope: applied
  - { target: { rolls: [save.dex] }, op: rollModifier, value: { kind: advantage }, scope: applied }
