id: magic-items.belt-of-hill-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: abilities.str.score, op: atLeast, value: 21 }
  - target: magicItems.giantStrength
    op: atLeast
    value: 21
