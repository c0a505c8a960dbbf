id: magic-items.belt-of-storm-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: abilities.str.score, op: atLeast, value: 29 }
  - target: magicItems.giantStrength
    op: atLeast
    value: 29
