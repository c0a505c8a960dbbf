id: invocations.whispers-of-the-grave
type: invocation
prerequisites:
  - { id: level, when: self.level >= 9 }
grants:
  - { item: spells.speak-with-dead }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.speak-with-dead } }
