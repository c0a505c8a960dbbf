id: features.druid.natures-ward
type: feature
immuneTo:
  - id: poisoned
    items: [conditions.poisoned]
  - { id: disease, query: { type: condition, where: "'disease' in item.tags" } }
  - id: elementals-and-fey
    query:
      type: condition
      where: >-
        item.id in [@conditions.charmed, @conditions.frightened]
        && has(entry.by) && entry.by in ['elemental', 'fey']
effects:
  - { target: damage.immunities, op: grant, value: { tag: damage.poison }, when: '!shape.replaces' }
  - { target: defenses.conditions, op: grant, value: { item: conditions.poisoned } }
