id: magic-items.scarab-of-protection
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true, maxCharges: 12, whenSpent: destroyed }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.attuned
effects:
  - { target: items.spellSave, op: add, value: 1 }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
actions:
  - id: protect
    tags: [consumable]
    available: self.attuned && self.charges > 0
    steps:
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
