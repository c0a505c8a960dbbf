id: invocations.devils-sight
type: invocation
effects:
  - { target: senses.devilsSight, op: atLeast, value: 120 }
