id: magic-items.luck-blade
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields:
  kind: weapon
  rarity: legendary
  requiresAttunement: true
  attackBonus: 1
  damageBonus: 1
  maxCharges: 3
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.attuned
effects:
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
  - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source }
actions:
  - id: luck
    tags: [consumable]
    available: self.attuned && !('luck' in self.usedToday)
    steps:
      - { id: pay, kind: action, use: use-charges, params: { daily: "'luck'" } }
  - id: wish
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0 && !('wish' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.wish', charges: 1, daily: "'wish'" }
        participants: { target: participants.target }
