id: invocations.dreadful-word
type: invocation
prerequisites:
  - { id: level, when: self.level >= 7 }
grants:
  - { item: spells.confusion }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.confusion } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.confusion
      && !self.dreadfulWordUsed && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, entry: self, key: dreadfulWordUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.dreadfulWordUsed
    value:
      changes:
        - { type: setState, entry: self, key: dreadfulWordUsed, value: false }
