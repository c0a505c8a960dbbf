id: magic-items.boots-of-striding-and-springing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - target: combat.speed
    op: atLeast
    value: 'conditions.fatigue >= 2 ? 15 : 30'
  - target: combat.ignoreArmorStrength
    op: set
    value: true
  - { target: combat.longJump, op: multiply, value: 3 }
  - { target: combat.highJump, op: multiply, value: 3 }
