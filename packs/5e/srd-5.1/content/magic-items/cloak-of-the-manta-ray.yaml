id: magic-items.cloak-of-the-manta-ray
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
effects:
  - { target: combat.swimSpeed, op: atLeast, value: 60, when: self.equipped }
