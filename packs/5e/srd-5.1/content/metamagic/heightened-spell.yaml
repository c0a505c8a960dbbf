id: metamagic.heightened-spell
type: metamagic
state:
  targets: { type: set, of: string, default: [] }
effects:
  - { target: sorcery.heightened, op: grant, value: { formula: self.targets }, scope: applied }
  - target: { steps: [saves-made, rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @metamagic.heightened-spell } }
actions:
  - id: heightened-spell
    tags: [feature]
    available: sorcery.left >= 3
    participants:
      target: { max: 1 }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 3 }
      - id: ready
        kind: changes
        when: size(participants.target) > 0
        changes:
          - type: applyEffect
            source: item.id
            state: { targets: 'mapList(participants.target, x.id)' }
