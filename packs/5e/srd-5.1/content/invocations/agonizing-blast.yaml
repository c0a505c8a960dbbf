id: invocations.agonizing-blast
type: invocation
prerequisites:
  - { id: cantrip, when: '@spells.eldritch-blast in spells.level0' }
effects:
  - target: { rolls: [damage.spell] }
    op: add
    value: abilities.cha.mod
    tags: [damage.force]
    when: has(params.spell) && params.spell == @spells.eldritch-blast
