id: magic-items.ring-of-spell-turning
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: legendary, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.spellSave, op: add, value: 1 }
  - { target: items.spellTurning, op: add, value: 1 }
