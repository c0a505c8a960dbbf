id: invocations.otherworldly-leap
type: invocation
prerequisites:
  - { id: level, when: self.level >= 9 }
grants:
  - { item: spells.jump }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.jump } }
