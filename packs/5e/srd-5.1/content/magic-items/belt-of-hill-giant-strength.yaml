id: magic-items.belt-of-hill-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 21, when: self.equipped && self.attuned }
  - target: magicItems.giantStrength
    op: atLeast
    value: 21
    when: self.equipped && self.attuned
