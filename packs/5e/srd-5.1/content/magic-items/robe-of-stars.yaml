id: magic-items.robe-of-stars
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true, maxCharges: 6, recharge: 1d6 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.equipped && self.attuned
effects:
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
  - target: { rolls: [save.death] }
    op: add
    value: 1
    stackKey: source
actions:
  - id: magic-missile
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.magic-missile', slot: 5, charges: 1 }
        participants: { target: participants.target }
