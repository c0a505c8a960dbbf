id: invocations.repelling-blast
type: invocation
prerequisites:
  - { id: cantrip, when: '@spells.eldritch-blast in spells.level0' }
effects:
  - { target: eldritchBlast.push, op: atLeast, value: 10 }
