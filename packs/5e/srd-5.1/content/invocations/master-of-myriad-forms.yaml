id: invocations.master-of-myriad-forms
type: invocation
prerequisites:
  - { id: level, when: self.level >= 15 }
grants:
  - { item: spells.alter-self }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.alter-self } }
