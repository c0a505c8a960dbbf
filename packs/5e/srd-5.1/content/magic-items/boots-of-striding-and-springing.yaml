id: magic-items.boots-of-striding-and-springing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: combat.speed
    op: atLeast
    value: 'conditions.fatigue >= 2 ? 15 : 30'
    when: self.equipped && self.attuned
  - target: combat.ignoreArmorStrength
    op: set
    value: true
    when: self.equipped && self.attuned
  - { target: combat.longJump, op: multiply, value: 3, when: self.equipped && self.attuned }
  - { target: combat.highJump, op: multiply, value: 3, when: self.equipped && self.attuned }
