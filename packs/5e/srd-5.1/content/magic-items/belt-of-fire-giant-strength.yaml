id: magic-items.belt-of-fire-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: abilities.str.score, op: atLeast, value: 25 }
  - target: magicItems.giantStrength
    op: atLeast
    value: 25
