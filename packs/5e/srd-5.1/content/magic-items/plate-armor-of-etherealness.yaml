id: magic-items.plate-armor-of-etherealness
type: template
appliesTo: { type: armor, where: item.id == @armor.plate }
tags: [magic]
fields: { kind: armor, rarity: legendary, requiresAttunement: true, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: etherealness
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.etherealness', onMe: true, charges: 1 }
