id: invocations.beast-speech
type: invocation
grants:
  - { item: spells.speak-with-animals }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.speak-with-animals } }
