id: magic-items.stored-spell
type: storedSpell
choices:
  - { id: spell, from: { type: spell, where: item.level > 0 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && countCopies(copy.id == self.storedIn
      && has(copy.state.attuned) && !(copy.equipped && copy.state.attuned)) == 0
    value:
      id: release
      flags: { slot: self.slot, mod: self.mod }
      changes:
        - { type: removeItem, entry: self }
