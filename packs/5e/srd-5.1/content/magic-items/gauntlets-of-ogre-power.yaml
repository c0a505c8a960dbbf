id: magic-items.gauntlets-of-ogre-power
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 19, when: self.equipped && self.attuned }
