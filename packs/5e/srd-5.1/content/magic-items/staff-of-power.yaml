id: magic-items.staff-of-power
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.sorcerer, attunement.warlock, attunement.wizard]
fields:
  kind: staff
  rarity: very-rare
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
  maxCharges: 20
  recharge: 2d8 + 4
  whenSpent: changes
  surge: 1d8 + 2
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, when: self.equipped && self.attuned }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
  - target: { rolls: [save.death] }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && self.charges > 0
    value:
      id: strike
      flags: { charges: 1, dice: 'params.critical ? 2d6 : 1d6', damageType: "'force'" }
  - target: { steps: [last-charge], from: self }
    op: changes
    when: steps.fate.total == 1
    value:
      changes:
        - { type: removeTemplate, entry: self, template: '@magic-items.staff-of-power' }
        - { type: applyTemplate, entry: self, template: '@magic-items.weapon-plus-two' }
        - { type: setState, entry: self, key: attuned, value: false }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - id: magic-missile
            when: self.charges >= 1
            flags: { spell: '@spells.magic-missile', charges: 1 }
          - id: ray-of-enfeeblement
            when: self.charges >= 1
            flags: { spell: '@spells.ray-of-enfeeblement', charges: 1 }
          - id: levitate
            when: self.charges >= 2
            flags: { spell: '@spells.levitate', charges: 2 }
          - id: cone-of-cold
            when: self.charges >= 5
            flags: { spell: '@spells.cone-of-cold', charges: 5 }
          - id: fireball
            when: self.charges >= 5
            flags: { spell: '@spells.fireball', charges: 5, slot: 5 }
          - id: hold-monster
            when: self.charges >= 5
            flags: { spell: '@spells.hold-monster', charges: 5 }
          - id: lightning-bolt
            when: self.charges >= 5
            flags: { spell: '@spells.lightning-bolt', charges: 5, slot: 5 }
          - id: wall-of-force
            when: self.charges >= 5
            flags: { spell: '@spells.wall-of-force', charges: 5 }
          - id: globe-of-invulnerability
            when: self.charges >= 6
            flags: { spell: '@spells.globe-of-invulnerability', charges: 6 }
      - id: cast
        kind: action
        use: item-spell
        params:
          spell: flags.spell
          slot: 'has(flags.slot) ? flags.slot : 0'
          charges: flags.charges
        participants: { target: participants.target }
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
