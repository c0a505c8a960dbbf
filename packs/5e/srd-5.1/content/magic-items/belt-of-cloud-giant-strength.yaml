id: magic-items.belt-of-cloud-giant-strength
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: abilities.str.score, op: atLeast, value: 27 }
  - target: magicItems.giantStrength
    op: atLeast
    value: 27
