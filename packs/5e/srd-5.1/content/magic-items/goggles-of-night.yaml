id: magic-items.goggles-of-night
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
effectsWhen: self.equipped
effects:
  - { target: senses.darkvision, op: atLeast, value: 60 }
  - { target: magicItems.nightVision, op: atLeast, value: 60 }
