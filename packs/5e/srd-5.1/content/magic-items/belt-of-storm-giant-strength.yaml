id: magic-items.belt-of-storm-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 29, when: self.equipped && self.attuned }
  - target: magicItems.giantStrength
    op: atLeast
    value: 29
    when: self.equipped && self.attuned
