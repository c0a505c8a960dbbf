id: invocations.chains-of-carceri
type: invocation
prerequisites:
  - { id: level, when: self.level >= 15 }
  - { id: boon, when: '@pact-boons.chain in warlock.boons' }
grants:
  - { item: spells.hold-monster }
effects:
  - { target: spells.atWill, op: grant, value: { item: spells.hold-monster } }
