id: invocations.visions-of-distant-realms
type: invocation
prerequisites:
  - { id: level, when: self.level >= 15 }
grants:
  - { item: spells.arcane-eye }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.arcane-eye } }
