id: traits.infernal-legacy
type: trait
grantOnly: true
state:
  hellishRebukeUsed: { type: boolean, default: false }
  darknessUsed: { type: boolean, default: false }
effects:
  - { target: spellcasting.racial.mod, op: set, value: abilities.cha.mod }
  - { target: spells.racial, op: grant, value: { item: spells.thaumaturgy } }
  - target: spells.racial
    op: grant
    value: { item: spells.hellish-rebuke }
    when: level.total >= 3
  - { target: spells.racial, op: grant, value: { item: spells.darkness }, when: level.total >= 5 }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.hellish-rebuke
      && !self.hellishRebukeUsed
    value:
      id: hellish-rebuke
      flags: { slot: 2 }
      changes:
        - { type: setState, grant: owner, key: hellishRebukeUsed, value: true }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.darkness
      && !self.darknessUsed
    value:
      id: darkness
      flags: { slot: 2 }
      changes:
        - { type: setState, grant: owner, key: darknessUsed, value: true }
  - target: { steps: [rest.long] }
    op: changes
    when: self.hellishRebukeUsed
    value:
      changes:
        - { type: setState, grant: owner, key: hellishRebukeUsed, value: false }
  - target: { steps: [rest.long] }
    op: changes
    when: self.darknessUsed
    value:
      changes:
        - { type: setState, grant: owner, key: darknessUsed, value: false }
grants:
  - { item: spells.thaumaturgy }
  - item: spells.hellish-rebuke
    when: sumCopies(copy.state.level, copy.type == 'class') >= 3
  - item: spells.darkness
    when: sumCopies(copy.state.level, copy.type == 'class') >= 5
