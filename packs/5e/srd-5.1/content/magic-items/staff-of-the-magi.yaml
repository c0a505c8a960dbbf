id: magic-items.staff-of-the-magi
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.sorcerer, attunement.warlock, attunement.wizard]
fields:
  kind: staff
  rarity: legendary
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
  maxCharges: 50
  recharge: 4d6 + 2
  whenSpent: changes
  surge: 1d12 + 1
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.equipped && self.attuned
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
  - { target: items.spellSave, op: add, value: 1 }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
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
          - { id: arcane-lock, flags: { spell: '@spells.arcane-lock' } }
          - { id: detect-magic, flags: { spell: '@spells.detect-magic' } }
          - { id: enlarge-reduce, flags: { spell: '@spells.enlarge-reduce' } }
          - { id: light, flags: { spell: '@spells.light' } }
          - { id: mage-hand, flags: { spell: '@spells.mage-hand' } }
          - id: protection-from-evil-and-good
            flags: { spell: '@spells.protection-from-evil-and-good' }
          - id: flaming-sphere
            when: self.charges >= 2
            flags: { spell: '@spells.flaming-sphere', charges: 2 }
          - id: invisibility
            when: self.charges >= 2
            flags: { spell: '@spells.invisibility', charges: 2 }
          - { id: knock, when: self.charges >= 2, flags: { spell: '@spells.knock', charges: 2 } }
          - { id: web, when: self.charges >= 2, flags: { spell: '@spells.web', charges: 2 } }
          - id: dispel-magic
            when: self.charges >= 3
            flags: { spell: '@spells.dispel-magic', charges: 3 }
          - id: ice-storm
            when: self.charges >= 4
            flags: { spell: '@spells.ice-storm', charges: 4 }
          - id: wall-of-fire
            when: self.charges >= 4
            flags: { spell: '@spells.wall-of-fire', charges: 4 }
          - id: passwall
            when: self.charges >= 5
            flags: { spell: '@spells.passwall', charges: 5 }
          - id: telekinesis
            when: self.charges >= 5
            flags: { spell: '@spells.telekinesis', charges: 5 }
          - id: conjure-elemental
            when: self.charges >= 7
            flags: { spell: '@spells.conjure-elemental', charges: 7 }
          - id: fireball
            when: self.charges >= 7
            flags: { spell: '@spells.fireball', charges: 7, slot: 7 }
          - id: lightning-bolt
            when: self.charges >= 7
            flags: { spell: '@spells.lightning-bolt', charges: 7, slot: 7 }
          - id: plane-shift
            when: self.charges >= 7
            flags: { spell: '@spells.plane-shift', charges: 7 }
      - id: cast
        kind: action
        use: item-spell
        params:
          spell: flags.spell
          slot: 'has(flags.slot) ? flags.slot : 0'
          charges: 'has(flags.charges) ? flags.charges : 0'
        participants: { target: participants.target }
  - id: absorb
    tags: [consumable]
    available: self.equipped && self.attuned
    params: { level: { type: integer, min: 1, max: 9, default: 1 } }
    results: [absorbed, overloaded, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: fill
        kind: changes
        changes:
          - type: setState
            entry: self
            key: charges
            value: min(item.maxCharges, self.charges + params.level)
      - id: done
        kind: outcome
        result: "self.charges + params.level > item.maxCharges ? 'overloaded' : 'absorbed'"
  - id: retributive-strike
    tags: [consumable]
    available: self.equipped && self.attuned
    participants: { near: { fields: target }, middle: { fields: target }, far: { fields: target } }
    results: [kept, caught, escaped, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: confirm, kind: choice, options: [{ id: keep }, { id: snap }], recommend: "'keep'" }
      - { id: kept, kind: outcome, when: steps.confirm.picked == 'keep', result: "'kept'" }
      - { id: escape, kind: roll, parts: [{ dice: 1d100 }] }
      - id: caught
        kind: action
        when: steps.escape.total > 50
        use: take-damage
        params: { amount: 16 * self.charges, type: "'damage.force'", magical: true }
      - id: near
        kind: action
        use: item-power
        params: { dice: 8 * self.charges, damageType: "'force'", save: "'dex'", dc: 17, half: true }
        participants: { target: participants.near }
      - id: middle
        kind: action
        use: item-power
        params: { dice: 6 * self.charges, damageType: "'force'", save: "'dex'", dc: 17, half: true }
        participants: { target: participants.middle }
      - id: far
        kind: action
        use: item-power
        params: { dice: 4 * self.charges, damageType: "'force'", save: "'dex'", dc: 17, half: true }
        participants: { target: participants.far }
      - id: destroy
        kind: changes
        changes:
          - { type: removeItem, entry: self }
      - { id: done, kind: outcome, result: "steps.escape.total > 50 ? 'caught' : 'escaped'" }
