id: features.monk.empty-body
type: feature
grantOnly: true
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.acid }, when: emptyBody.active }
  - target: damage.resistances
    op: grant
    value: { tag: damage.bludgeoning }
    when: emptyBody.active
  - { target: damage.resistances, op: grant, value: { tag: damage.cold }, when: emptyBody.active }
  - { target: damage.resistances, op: grant, value: { tag: damage.fire }, when: emptyBody.active }
  - target: damage.resistances
    op: grant
    value: { tag: damage.lightning }
    when: emptyBody.active
  - target: damage.resistances
    op: grant
    value: { tag: damage.necrotic }
    when: emptyBody.active
  - target: damage.resistances
    op: grant
    value: { tag: damage.piercing }
    when: emptyBody.active
  - { target: damage.resistances, op: grant, value: { tag: damage.poison }, when: emptyBody.active }
  - target: damage.resistances
    op: grant
    value: { tag: damage.psychic }
    when: emptyBody.active
  - target: damage.resistances
    op: grant
    value: { tag: damage.radiant }
    when: emptyBody.active
  - target: damage.resistances
    op: grant
    value: { tag: damage.slashing }
    when: emptyBody.active
  - target: damage.resistances
    op: grant
    value: { tag: damage.thunder }
    when: emptyBody.active
  - target: conditions.active
    op: grant
    value: { item: conditions.invisible }
    when: emptyBody.active
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: emptyBody.active
  - target: { steps: [rest.short] }
    op: changes
    when: emptyBody.active
    value:
      changes:
        - { type: set, field: emptyBody.active, value: false }
actions:
  - id: empty-body
    tags: [feature]
    available: '!emptyBody.active && self.kiSpent + 4 <= ki.points'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 4 }
          - { type: set, field: emptyBody.active, value: true }
  - id: end
    tags: [feature]
    available: emptyBody.active
    steps:
      - id: end
        kind: changes
        changes:
          - { type: set, field: emptyBody.active, value: false }
  - id: astral-projection
    tags: [feature]
    available: self.kiSpent + 8 <= ki.points
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 8 }
