id: magic-items.goggles-of-night
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
effects:
  - { target: senses.darkvision, op: atLeast, value: 60, when: self.equipped }
  - { target: magicItems.nightVision, op: atLeast, value: 60, when: self.equipped }
