id: features.druid.wild-shape
type: feature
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
actions:
  - id: wild-shape
    tags: [feature]
    available: wildShape.unlimited || self.wildShapeSpent < wildShape.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - type: adjustState
            when: '!wildShape.unlimited'
            entry: self
            key: wildShapeSpent
            by: 1
          - { type: set, field: wildShape.active, value: true }
  - id: revert
    tags: [feature]
    available: wildShape.active
    steps:
      - id: revert
        kind: changes
        changes:
          - { type: set, field: wildShape.active, value: false }
