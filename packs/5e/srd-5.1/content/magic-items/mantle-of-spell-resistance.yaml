id: magic-items.mantle-of-spell-resistance
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - { target: items.spellSave, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
