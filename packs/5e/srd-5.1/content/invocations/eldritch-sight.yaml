id: invocations.eldritch-sight
type: invocation
grants:
  - { item: spells.detect-magic }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.detect-magic } }
