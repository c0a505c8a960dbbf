id: invocations.mire-the-mind
type: invocation
state:
  used: { type: boolean, default: false }
prerequisites:
  - { id: level, when: self.level >= 5 }
grants:
  - { item: spells.slow }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.slow } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.slow
      && !self.used && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, pick: owner, key: used, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.used
    value:
      changes:
        - { type: setState, pick: owner, key: used, value: false }
