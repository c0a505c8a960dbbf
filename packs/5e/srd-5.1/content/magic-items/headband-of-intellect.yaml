id: magic-items.headband-of-intellect
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: abilities.int.score, op: atLeast, value: 19, when: self.equipped && self.attuned }
