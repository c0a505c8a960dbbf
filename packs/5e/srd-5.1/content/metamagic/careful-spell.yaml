id: metamagic.careful-spell
type: metamagic
state:
  targets: { type: set, of: string, default: [] }
effects:
  - { target: sorcery.careful, op: grant, value: { formula: self.targets }, scope: applied }
  - target: { steps: [saves-made, rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @metamagic.careful-spell } }
actions:
  - id: careful-spell
    tags: [feature]
    available: sorcery.left >= 1
    participants:
      target: {}
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 1 }
      - id: ready
        kind: changes
        when: size(participants.target) > 0
        changes:
          - type: applyEffect
            source: item.id
            state: { targets: 'mapList(participants.target, x.id)' }
