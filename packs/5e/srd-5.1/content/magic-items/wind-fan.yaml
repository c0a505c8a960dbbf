id: magic-items.wind-fan
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 5, recharge: 5 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  # Each use before dawn takes a charge, so the missing ones give the risk.
  - id: fan
    tags: [consumable]
    participants: { target: { fields: target } }
    results: [blows, tears, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 'min(1, self.charges)' } }
      - { id: risk, kind: roll, when: self.charges < item.maxCharges, parts: [{ dice: 1d100 }] }
      - id: tear
        kind: changes
        when: has(steps.risk) && steps.risk.total <= 20 * (item.maxCharges - self.charges)
        changes:
          - { type: removeItem, entry: self }
      - id: cast
        kind: action
        when: '!has(steps.risk) || steps.risk.total > 20 * (item.maxCharges - self.charges)'
        use: resolve-spell
        params: { spell: '@spells.gust-of-wind', dc: 13 }
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: "has(steps.cast) ? 'blows' : 'tears'" }
