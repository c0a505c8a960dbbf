id: invocations.fiendish-vigor
type: invocation
grants:
  - { item: spells.false-life }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.false-life } }
