id: invocations.mask-of-many-faces
type: invocation
grants:
  - { item: spells.disguise-self }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.disguise-self } }
