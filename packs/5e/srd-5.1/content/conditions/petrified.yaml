id: conditions.petrified
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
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
  - { target: damage.immunities, op: grant, value: { tag: damage.poison }, scope: applied }
immuneTo:
  - { id: poisoned, items: [conditions.poisoned], scope: applied }
  - { id: disease, query: { type: condition, where: "'disease' in item.tags" }, scope: applied }
