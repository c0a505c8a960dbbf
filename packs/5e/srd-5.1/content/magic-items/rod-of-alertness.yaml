id: magic-items.rod-of-alertness
type: magicItem
tags: [magic]
fields:
  kind: rod
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 1
  recharge: 1
  duration: 10
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.equipped && self.attuned
effects:
  - target: { rolls: [skill.perception, check.initiative] }
    op: rollModifier
    value: { kind: advantage }
  - target: senses.sharpened
    op: set
    value: true
  - { target: combat.ac, op: add, value: 1, stackKey: source, scope: applied }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    scope: applied
  - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source, scope: applied }
auras:
  - id: light
    scope: applied
    size: 60
    affects: allies
    effects:
      - { target: combat.ac, op: add, value: 1, stackKey: source }
      - { target: { fields: { where: "'save' in item.tags" } }, op: add, value: 1, stackKey: source }
      - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - { id: detect-evil-and-good, flags: { spell: '@spells.detect-evil-and-good' } }
          - { id: detect-magic, flags: { spell: '@spells.detect-magic' } }
          - { id: detect-poison-and-disease, flags: { spell: '@spells.detect-poison-and-disease' } }
          - { id: see-invisibility, flags: { spell: '@spells.see-invisibility' } }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell }
        participants: { target: participants.target }
  - id: aura
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: apply, kind: action, use: apply-item }
      - id: share
        kind: changes
        when: size(participants.target) > 0
        to: target
        changes:
          - { type: applyEffect, source: '@magic-items.rod-of-alertness' }
