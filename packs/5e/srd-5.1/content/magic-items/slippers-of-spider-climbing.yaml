id: magic-items.slippers-of-spider-climbing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: combat.climbSpeed
    op: atLeast
    value: combat.speed
    when: self.equipped && self.attuned
