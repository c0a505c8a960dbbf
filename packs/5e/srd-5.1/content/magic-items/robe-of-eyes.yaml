id: magic-items.robe-of-eyes
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.bySight, op: add, value: 1 }
  - target: senses.darkvision
    op: atLeast
    value: 120 + magicItems.nightVision
  - { target: senses.seesInvisible, op: set, value: true }
