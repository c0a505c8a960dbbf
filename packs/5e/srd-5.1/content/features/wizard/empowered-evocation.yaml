id: features.wizard.empowered-evocation
type: feature
effects:
  - target: { rolls: [damage.spell] }
    op: add
    value: abilities.int.mod
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      has(params.first) && params.first && params.school == 'evocation' && params.caster == 'wizard'
