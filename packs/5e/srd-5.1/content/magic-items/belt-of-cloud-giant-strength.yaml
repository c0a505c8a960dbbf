id: magic-items.belt-of-cloud-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effects:
  - { target: abilities.str.score, op: atLeast, value: 27, when: self.equipped && self.attuned }
  - target: magicItems.giantStrength
    op: atLeast
    value: 27
    when: self.equipped && self.attuned
