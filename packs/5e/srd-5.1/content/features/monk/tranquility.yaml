id: features.monk.tranquility
type: feature
effects:
  - { target: tranquility.known, op: set, value: true }
  - target: sanctuary.dc
    op: atLeast
    value: 8 + proficiency.bonus + abilities.wis.mod
    when: tranquility.active
  - target: { steps: [rest.long] }
    op: changes
    when: '!tranquility.active'
    value:
      changes:
        - { type: set, field: tranquility.active, value: true }
  - target: { steps: [attack] }
    op: changes
    when: tranquility.active
    value:
      changes:
        - { type: set, field: tranquility.active, value: false }
