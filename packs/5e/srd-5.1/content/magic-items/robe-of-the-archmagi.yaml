id: magic-items.robe-of-the-archmagi
type: magicItem
tags: [magic, attunement.sorcerer, attunement.warlock, attunement.wizard]
fields: { rarity: legendary, requiresAttunement: true }
effects:
  - target: combat.ac
    op: set
    value: 15 + abilities.dex.mod
    when: self.equipped && self.attuned && !('armor' in equipment.tags)
  - { target: items.spellSave, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
  - target: { fields: { where: "'spell-dc' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
