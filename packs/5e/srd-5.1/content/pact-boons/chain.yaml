id: pact-boons.chain
type: pactBoon
grants:
  - { item: spells.find-familiar }
effects:
  - { target: spells.warlock, op: grant, value: { item: spells.find-familiar } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id == @spells.find-familiar
      && !('warlock' in spellcasting.ritualCasters)
    value: { id: ritual }
