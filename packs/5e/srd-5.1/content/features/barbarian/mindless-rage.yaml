id: features.barbarian.mindless-rage
type: feature
immuneTo:
  - { id: raging, items: [conditions.charmed, conditions.frightened], when: rage.active }
effects:
  - target: defenses.conditions
    op: grant
    value: { item: conditions.charmed }
    when: rage.active
  - target: defenses.conditions
    op: grant
    value: { item: conditions.frightened }
    when: rage.active
