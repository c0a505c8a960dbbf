id: pact-boons.chain
type: pactBoon
grants:
  - { item: spells.find-familiar }
effects:
  - { target: spells.warlock, op: grant, value: { item: spells.find-familiar } }
  - target: { choices: [spell-cost], from: self }
    op: option
    when: action.item.id == @spells.find-familiar && !('warlock' in spellcasting.ritualCasters)
    value: { id: ritual }
