id: magic-items.mantle-of-spell-resistance
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.spellSave, op: add, value: 1 }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
