id: invocations.eldritch-spear
type: invocation
prerequisites:
  - { id: cantrip, when: '@spells.eldritch-blast in spells.level0' }
effects:
  - { target: eldritchBlast.range, op: atLeast, value: 300 }
