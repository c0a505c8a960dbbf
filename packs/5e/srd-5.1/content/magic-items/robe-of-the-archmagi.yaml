id: magic-items.robe-of-the-archmagi
type: magicItem
tags: [magic, attunement.sorcerer, attunement.warlock, attunement.wizard]
fields: { rarity: legendary, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - target: combat.ac
    op: set
    value: 15 + abilities.dex.mod
    when: "!('armor' in equipment.tags)"
  - { target: items.spellSave, op: add, value: 1 }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
  - target: { fields: { where: "'spell-dc' in item.tags" } }
    op: add
    value: 2
    stackKey: source
