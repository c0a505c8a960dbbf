id: magic-items.belt-of-fire-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 25, when: self.equipped && self.attuned }
  - target: magicItems.giantStrength
    op: atLeast
    value: 25
    when: self.equipped && self.attuned
