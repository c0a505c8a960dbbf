id: features.monk.purity-of-body
type: feature
immuneTo:
  - id: poisoned
    items: [conditions.poisoned]
  - { id: disease, query: { type: condition, where: "'disease' in item.tags" } }
effects:
  - { target: damage.immunities, op: grant, value: { tag: damage.poison }, when: '!shape.replaces' }
  - { target: defenses.conditions, op: grant, value: { item: conditions.poisoned } }
