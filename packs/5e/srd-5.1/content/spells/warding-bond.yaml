id: spells.warding-bond
type: spell
fields:
  level: 2
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  recipient: other
  applied: true
effects:
  - { target: combat.ac, op: add, value: 1, stackKey: source, scope: applied }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    scope: applied
  - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.acid }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.bludgeoning }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.cold }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.fire }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.force }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.lightning }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.necrotic }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.piercing }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.poison }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.psychic }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.radiant }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.slashing }, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: damage.thunder }, scope: applied }
