id: invocations.ascendant-step
type: invocation
prerequisites:
  - { id: level, when: self.level >= 9 }
grants:
  - { item: spells.levitate }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.levitate } }
