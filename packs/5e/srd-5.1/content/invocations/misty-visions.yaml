id: invocations.misty-visions
type: invocation
grants:
  - { item: spells.silent-image }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.silent-image } }
