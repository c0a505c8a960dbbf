id: magic-items.robe-of-eyes
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - { target: items.bySight, op: add, value: 1, when: self.equipped && self.attuned }
  - target: senses.darkvision
    op: atLeast
    value: 120 + magicItems.nightVision
    when: self.equipped && self.attuned
  - { target: senses.seesInvisible, op: set, value: true, when: self.equipped && self.attuned }
