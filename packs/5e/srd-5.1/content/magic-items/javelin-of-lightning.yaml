id: magic-items.javelin-of-lightning
type: template
appliesTo: { type: weapon, where: item.id == @weapons.javelin }
tags: [magic]
fields: { kind: weapon, rarity: uncommon, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 4d6
    tags: [damage.lightning]
    when: "'item-charged' in roll.tags"
actions:
  - id: bolt
    tags: [consumable]
    available: self.equipped && self.charges > 0
    participants: { target: { max: 1, fields: target }, line: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: line
        kind: action
        use: item-power
        params: { dice: 4d6, damageType: "'lightning'", save: "'dex'", dc: 13, half: true }
        participants: { target: participants.line }
      - id: attack
        kind: action
        use: weapon-attack
        tags: [item-charged]
        situational: { hurled: true }
        participants: { target: participants.target }
