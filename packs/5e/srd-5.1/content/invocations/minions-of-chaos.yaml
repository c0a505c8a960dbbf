id: invocations.minions-of-chaos
type: invocation
prerequisites:
  - { id: level, when: self.level >= 9 }
grants:
  - { item: spells.conjure-elemental }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.conjure-elemental } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id
      && action.item.id == @spells.conjure-elemental && !self.minionsOfChaosUsed
      && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, entry: self, key: minionsOfChaosUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.minionsOfChaosUsed
    value:
      changes:
        - { type: setState, entry: self, key: minionsOfChaosUsed, value: false }
