id: magic-items.rod-of-lordly-might
type: magicItem
tags: [magic]
fields: { kind: rod, rarity: legendary, requiresAttunement: true }
effects:
  - { target: items.forcing, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [check.str] }
    op: add
    value: 10
    when: self.equipped && self.attuned && situational.forcing
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2d6
    tags: [damage.fire]
    when: self.equipped && self.attuned && 'item-charged' in roll.tags
actions:
  - id: attack
    tags: [attack]
    available: self.equipped && self.attuned
    params:
      form: { type: enum, values: [mace, flame, axe, spear], default: mace }
      twoHanded: { type: boolean, default: false }
      targetAc: { type: integer, optional: true }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: form
        kind: branch
        cases:
          - when: params.form == 'mace'
            flags: { weapon: '@weapons.mace', dice: 1d6, type: "'bludgeoning'" }
          - when: params.form == 'spear'
            flags:
              weapon: '@weapons.spear'
              dice: 'params.twoHanded ? 1d8 : 1d6'
              type: "'piercing'"
          - when: params.form == 'axe'
            flags:
              weapon: '@weapons.battleaxe'
              dice: 'params.twoHanded ? 1d10 : 1d8'
              type: "'slashing'"
          - when: params.form == 'flame'
            flags:
              weapon: '@weapons.longsword'
              dice: 'params.twoHanded ? 1d10 : 1d8'
              type: "'slashing'"
      - id: attack
        kind: action
        use: item-attack
        tags:
          - { formula: "params.form == 'flame' ? ['item-charged'] : []" }
        params:
          ability: "'str'"
          proficient: flags.weapon in proficiencies.weapons
          bonus: "params.form == 'flame' ? 0 : 3"
          dice: flags.dice
          damageType: flags.type
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
  - id: drain-life
    tags: [consumable]
    available: self.equipped && self.attuned && !('drain-life' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 4d6
          damageType: "'necrotic'"
          save: "'con'"
          dc: 17
          daily: "'drain-life'"
        participants: { target: participants.target }
      - id: saved
        kind: choice
        when: size(participants.target) == 0
        options:
          - { id: failed }
          - { id: passed }
        recommend: "'failed'"
      - id: mend
        kind: action
        when: steps.power.data.failed > 0 || has(steps.saved) && steps.saved.picked == 'failed'
        use: heal
        params: { amount: floor(steps.power.data.damage / 2) }
  - id: paralyze
    tags: [consumable]
    available: self.equipped && self.attuned && !('paralyze' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'str'", dc: 17, condition: '@conditions.paralyzed', daily: "'paralyze'" }
        participants: { target: participants.target }
  - id: terrify
    tags: [consumable]
    available: self.equipped && self.attuned && !('terrify' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 17, condition: '@conditions.frightened', daily: "'terrify'" }
        participants: { target: participants.target }
