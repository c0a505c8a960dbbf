id: features.paladin.holy-nimbus
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.holyNimbusUsed
    value:
      changes:
        - { type: setState, entry: self, key: holyNimbusUsed, value: false }
  - { target: items.spellSave, op: add, value: 1, when: self.holyNimbusUsed }
actions:
  - id: holy-nimbus
    tags: [feature]
    available: '!self.holyNimbusUsed'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: holyNimbusUsed, value: true }
  - id: burn
    tags: [feature]
    available: self.holyNimbusUsed
    participants:
      target: { fields: target }
    steps:
      - id: deal
        kind: changes
        to: target
        changes:
          - { type: adjust, field: hp.current, by: -10, tags: [damage, damage.radiant, magical] }
