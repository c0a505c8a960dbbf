id: invocations.sculptor-of-flesh
type: invocation
prerequisites:
  - { id: level, when: self.level >= 7 }
grants:
  - { item: spells.polymorph }
effects:
  - { target: spells.limited, op: grant, value: { item: spells.polymorph } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.polymorph
      && !self.sculptorOfFleshUsed && pactSlots.used < pactSlots.max
    value:
      id: pact
      flags: { slot: pactSlots.level, pool: "'pact'" }
      changes:
        - { type: setState, entry: self, key: sculptorOfFleshUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.sculptorOfFleshUsed
    value:
      changes:
        - { type: setState, entry: self, key: sculptorOfFleshUsed, value: false }
