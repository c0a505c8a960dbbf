id: magic-items.belt-of-frost-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 23, when: self.equipped && self.attuned }
  - target: magicItems.giantStrength
    op: atLeast
    value: 23
    when: self.equipped && self.attuned
