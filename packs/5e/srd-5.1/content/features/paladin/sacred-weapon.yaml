id: features.paladin.sacred-weapon
type: feature
effects:
  - target: { rolls: [attack] }
    op: add
    value: max(1, abilities.cha.mod)
    when: sacredWeapon.active && 'weapon' in roll.tags
  - target: { steps: [rest.short] }
    op: changes
    when: sacredWeapon.active
    value:
      changes:
        - { type: set, field: sacredWeapon.active, value: false }
actions:
  - id: sacred-weapon
    tags: [feature]
    available: '!sacredWeapon.active && channelDivinity.left > 0'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: channelDivinitySpent, by: 1 }
          - { type: set, field: sacredWeapon.active, value: true }
  - id: end
    tags: [feature]
    available: sacredWeapon.active
    steps:
      - id: end
        kind: changes
        changes:
          - { type: set, field: sacredWeapon.active, value: false }
