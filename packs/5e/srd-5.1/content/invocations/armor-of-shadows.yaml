id: invocations.armor-of-shadows
type: invocation
grants:
  - { item: spells.mage-armor }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.mage-armor } }
