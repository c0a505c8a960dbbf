id: features.druid.wild-shape
type: feature
grantOnly: true
effects:
  - { target: wildShape.uses, op: add, value: 2 }
  - target: wildShape.maxCr
    op: set
    value: '[0.25, 0.5, 1.0][countList([4, 8], x <= self.level)]'
  - { target: wildShape.hours, op: set, value: floor(self.level / 2) }
  - { target: wildShape.swimming, op: set, value: true, when: self.level >= 4 }
  - { target: wildShape.flying, op: set, value: true, when: self.level >= 8 }
  - target: { steps: [rest.short] }
    op: changes
    when: self.wildShapeSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: wildShapeSpent, value: 0 }
  - target: { steps: [rest.long] }
    op: changes
    when: wildShape.active
    value:
      changes:
        - { type: set, field: wildShape.active, value: false }
# A file may say that the druid is in Wild Shape without naming the beast. That use is paid for.
followUps:
  - { id: beast-owed, while: wildShape.active && !shape.held, required: true, action: wild-shape }
actions:
  - id: wild-shape
    tags: [feature]
    available: >-
      wildShape.unlimited || self.wildShapeSpent < wildShape.uses || wildShape.active && !shape.held
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: shaped, kind: outcome, when: shape.replaces, result: "'shaped'" }
      - id: creature
        kind: choice
        options:
          content:
            type: monster
            where: >-
              item.creatureType == 'beast' && item.challenge <= wildShape.maxCr
              && (wildShape.swimming || !has(item.swim)) && (wildShape.flying || !has(item.fly))
      - { id: before, kind: action, use: end-shape, when: shape.source in shape.spells }
      - id: change
        kind: action
        use: take-shape
        params: { creature: steps.creature.picked, source: item.id }
      - id: spend
        kind: changes
        changes:
          - type: adjustState
            when: '!wildShape.unlimited && (shape.held || !wildShape.active)'
            entry: self
            key: wildShapeSpent
            by: 1
          - { type: set, field: wildShape.active, value: true }
  - id: revert
    tags: [feature]
    available: wildShape.active
    steps:
      - { id: revert, kind: action, use: leave-shape }
