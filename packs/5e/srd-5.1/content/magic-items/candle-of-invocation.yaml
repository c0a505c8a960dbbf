id: magic-items.candle-of-invocation
type: magicItem
tags: [magic]
fields:
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 4
  whenSpent: destroyed
  duration: 60
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: { rolls: [d20-test] }, op: rollModifier, value: { kind: advantage }, scope: applied }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      action.item.level == 1 && (action.item.id in spells.cleric || action.item.id in spells.druid)
    scope: applied
    value: { id: free, flags: { slot: 1 } }
  - { target: senses.sharpened, op: set, value: true, scope: applied }
actions:
  - id: light
    tags: [consumable]
    available: self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: faith, kind: choice, options: [{ id: same }, { id: other }], recommend: "'same'" }
      - { id: apply, kind: action, when: steps.faith.picked == 'same', use: apply-item }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
  - id: gate
    tags: [consumable]
    available: self.attuned && self.charges >= 4
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.gate', charges: 4 }
        participants: { target: participants.target }
