id: features.sorcerer.elemental-affinity
type: feature
effects:
  - target: { rolls: [damage.spell] }
    op: add
    value: abilities.cha.mod
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: has(params.first) && params.first && params.damageType == draconic.damageType
  - target: damage.resistances
    op: grant
    value: { formula: "'damage.' + draconic.damageType" }
    when: elementalAffinity.resistant && draconic.damageType != 'none'
  - target: { steps: [rest.short] }
    op: changes
    when: elementalAffinity.resistant
    value:
      changes:
        - { type: set, field: elementalAffinity.resistant, value: false }
actions:
  - id: resist
    tags: [feature]
    available: '!elementalAffinity.resistant && sorcery.left > 0'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 1 }
          - { type: set, field: elementalAffinity.resistant, value: true }
