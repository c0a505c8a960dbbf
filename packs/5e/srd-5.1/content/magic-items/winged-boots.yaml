id: magic-items.winged-boots
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true, maxCharges: 4, recharge: 4 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: combat.flySpeed
    op: atLeast
    value: combat.speed
    when: self.equipped && self.attuned && self.charges > 0
actions:
  - id: fly
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
