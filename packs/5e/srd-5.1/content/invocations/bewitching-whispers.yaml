id: invocations.bewitching-whispers
type: invocation
prerequisites:
  - { id: level, when: self.level >= 7 }
grants:
  - { item: spells.compulsion }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.compulsion } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.compulsion
      && !self.bewitchingWhispersUsed && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, entry: self, key: bewitchingWhispersUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.bewitchingWhispersUsed
    value:
      changes:
        - { type: setState, entry: self, key: bewitchingWhispersUsed, value: false }
