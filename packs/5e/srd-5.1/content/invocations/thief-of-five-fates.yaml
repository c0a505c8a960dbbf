id: invocations.thief-of-five-fates
type: invocation
grants:
  - { item: spells.bane }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.bane } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.bane
      && !self.thiefOfFiveFatesUsed && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, entry: self, key: thiefOfFiveFatesUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.thiefOfFiveFatesUsed
    value:
      changes:
        - { type: setState, entry: self, key: thiefOfFiveFatesUsed, value: false }
