id: magic-items.ring-of-the-ram
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: ram
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    params:
      charges: { type: integer, default: 1, min: 1, max: 'min(3, self.charges)' }
      targetAc: { type: integer, optional: true }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: params.charges } }
      - id: attack
        kind: action
        use: item-attack
        params:
          bonus: 7
          dice: 2d10 * params.charges
          damageType: "'force'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
  - id: break
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    params: { charges: { type: integer, default: 1, min: 1, max: 'min(3, self.charges)' } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: params.charges } }
      - { id: check, kind: roll, parts: [{ dice: 1d20 + 5 * params.charges }] }
