id: magic-items.ring-of-spell-turning
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: legendary, requiresAttunement: true }
effects:
  - { target: items.spellSave, op: add, value: 1, when: self.equipped && self.attuned }
  - { target: items.spellTurning, op: add, value: 1, when: self.equipped && self.attuned }
