id: magic-items.belt-of-stone-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: abilities.str.score, op: atLeast, value: 23 }
  - target: magicItems.giantStrength
    op: atLeast
    value: 23
