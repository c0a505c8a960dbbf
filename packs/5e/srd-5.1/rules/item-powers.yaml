# The pieces that items build their actions from.
actions:
  - id: item-spell
    available: false
    params:
      spell: { type: id, of: spell }
      slot: { type: integer, default: 0 }
      dc: { type: integer, optional: true }
      attack: { type: integer, optional: true }
      onMe: { type: boolean, optional: true }
      concentrate: { type: boolean, default: true }
      charges: { type: integer, default: 0, min: 0 }
      daily: { type: string, optional: true }
      consume: { type: boolean, default: false }
    participants:
      target: { fields: target }
    steps:
      - id: pay
        kind: action
        use: use-charges
        params:
          charges: params.charges
          daily: 'has(params.daily) ? params.daily : null'
          consume: params.consume
      - id: cast
        kind: action
        use: resolve-spell
        params:
          spell: params.spell
          slot: params.slot
          dc: 'has(params.dc) ? params.dc : null'
          attack: 'has(params.attack) ? params.attack : null'
          onMe: 'has(params.onMe) ? params.onMe : null'
          concentrate: params.concentrate
        participants: { target: participants.target }
      - { id: spent, kind: action, use: last-charge, params: { charges: params.charges } }

  # Damage, a condition or death, for each target that fails the save if there is one.
  - id: item-power
    available: false
    params:
      charges: { type: integer, default: 0, min: 0 }
      daily: { type: string, optional: true }
      consume: { type: boolean, default: false }
      dice: { type: dice, optional: true }
      damageType: { type: string, optional: true }
      save: { type: enum, values: [str, dex, con, int, wis, cha], optional: true }
      dc: { type: integer, optional: true }
      half: { type: boolean, default: false }
      # The save is against the condition alone.
      unavoidable: { type: boolean, default: false }
      condition: { type: id, of: condition, optional: true }
      slays: { type: boolean, default: false }
    participants:
      target: { fields: target }
    results: [used]
    steps:
      - id: pay
        kind: action
        use: use-charges
        params:
          charges: params.charges
          daily: 'has(params.daily) ? params.daily : null'
          consume: params.consume
      - id: damage
        kind: roll
        when: has(params.dice)
        tags: [damage]
        parts:
          - { dice: params.dice, tags: [{ formula: "'damage.' + params.damageType" }] }
      - id: saves
        kind: action
        each: target
        when: has(params.save)
        as: participant
        use: danger-save
        params:
          ability: params.save
          dc: params.dc
          against: >-
            has(params.damageType) && params.damageType == 'poison' ? 'poison'
            : !has(params.condition) ? null : params.condition == @conditions.poisoned ? 'poison'
            : params.condition == @conditions.charmed ? 'charm'
            : params.condition == @conditions.frightened ? 'fear' : null
      - id: harm
        kind: changes
        when: has(steps.damage) && (!has(params.save) || params.unavoidable)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [damage, magical, { formula: "'damage.' + params.damageType" }]
      - id: harmUnlessSaved
        kind: changes
        each: target
        when: >-
          has(steps.damage) && has(params.save) && !params.unavoidable
          && (params.half || steps.saves.result != 'success')
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: "-floor(steps.damage.total / (steps.saves.result == 'success' ? 2 : 1))"
            tags:
              - damage
              - magical
              - formula: "['damage.' + params.damageType, 'save.' + params.save]"
              - formula: "params.half ? 'save-half' : 'save-negates'"
              - formula: "steps.saves.result == 'success' ? 'save-success' : 'save-failure'"
      - id: afflict
        kind: changes
        each: target
        when: "!has(params.save) || steps.saves.result != 'success'"
        to: target
        changes:
          - type: applyEffect
            when: has(params.condition)
            source: params.condition
            state: { magical: true }
          - { type: set, field: hp.current, value: 0 - participant.shape.keptHp, when: params.slays }
          - { type: set, field: deathSaves.failures, value: 3, when: params.slays }
      - { id: spent, kind: action, use: last-charge, params: { charges: params.charges } }
      - id: done
        kind: outcome
        result: "'used'"
        data:
          damage: 'has(steps.damage) ? steps.damage.total : 0'
          failed: "has(steps.saves) ? countList(steps.saves, x.result != 'success') : 0"

  # With an `ability`, the character makes the attack. Without one the item does, at a flat `bonus`.
  - id: item-attack
    available: false
    params:
      ability: { type: enum, values: [str, dex], optional: true }
      proficient: { type: boolean, default: true }
      bonus: { type: integer, default: 0 }
      range: { type: enum, values: [melee, ranged], optional: true }
      dice: { type: dice, optional: true }
      damageType: { type: string, default: force }
      targetAc: { type: integer, optional: true }
    participants:
      target: { max: 1, fields: target }
    results: [hit, miss, rolled]
    steps:
      - id: grip
        kind: branch
        cases:
          - when: true
            flags:
              range: "has(params.range) ? params.range : has(params.ability) ? 'melee' : 'ranged'"
              wielded: has(params.ability) && flags.range == 'melee'
              using: "has(params.ability) ? ['using.' + params.ability] : []"
              damageTags: "['damage.' + params.damageType]"
      - id: aim
        kind: branch
        cases:
          - when: has(params.targetAc)
            flags: { ac: params.targetAc }
          - when: >-
              flags.range == 'ranged' && size(participants.target) > 0
              && has(participants.target[0].combat.rangedAc)
            flags: { ac: 'participants.target[0].combat.rangedAc' }
          - when: size(participants.target) > 0 && has(participants.target[0].combat.ac)
            flags: { ac: 'participants.target[0].combat.ac' }
      - id: attack
        kind: roll
        bands: attack
        tags: [d20-test, { formula: "['attack.' + flags.range, flags.range] + flags.using" }]
        parts:
          - { dice: 1d20, tags: [d20] }
          - { field: "'abilities.' + params.ability + '.mod'", when: has(params.ability) }
          - { value: proficiency.bonus, when: has(params.ability) && params.proficient }
          - { value: params.bonus, when: params.bonus != 0 }
      - { id: attacked, kind: changes, tags: [attack] }
      - id: missed
        kind: outcome
        when: steps.attack.band in ['miss', 'natural-miss']
        result: "'miss'"
      - id: landed
        kind: branch
        cases:
          - when: >-
              (steps.attack.band == 'critical'
              || countList(participants.target, x.conditions.defenseless) > 0
              && (situational.targetDistance == 'near'
              || situational.targetDistance == 'usual' && flags.range == 'melee'))
              && countList(participants.target, x.combat.noCriticals) == 0
            flags: { critical: "['critical']" }
        else:
          flags: { critical: '[]' }
      - id: damage
        kind: roll
        when: has(params.dice)
        tags:
          - formula: "flags.wielded ? ['damage.weapon', 'melee'] + flags.using : ['damage']"
          - formula: flags.critical
        parts:
          - { dice: params.dice, tags: [{ formula: flags.damageTags }] }
          - field: "'abilities.' + params.ability + '.mod'"
            tags: [{ formula: flags.damageTags }]
            when: has(params.ability)
          - value: params.bonus
            tags: [{ formula: flags.damageTags }]
            when: flags.wielded && params.bonus != 0
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: min(0, -part.total)
            tags:
              - damage
              - attack
              - formula: "[flags.range, 'magic' in item.tags ? 'magical' : 'nonmagical']"
              - formula: flags.critical
      - id: done
        kind: outcome
        result: "steps.attack.band == 'rolled' ? 'rolled' : 'hit'"

  # What follows a weapon's hit. An item offers its power as an option on `weapon-hit`, and describes
  # it by setting these flags, which are the parameters of `item-power`.
  - id: weapon-riders
    available: false
    params:
      foe: { type: string }
      natural: { type: integer }
      critical: { type: boolean }
      ammunition: { type: string, default: '' }
    participants:
      target: { fields: target }
    steps:
      - id: slay
        kind: action
        when: >-
          countCopies(copy.id == params.ammunition
          && has(copy.state.slays) && copy.state.slays == params.foe) > 0
        use: item-power
        params: { dice: 6d10, damageType: "'piercing'", save: "'con'", dc: 17, half: true }
        participants: { target: participants.target }
      - id: none
        kind: branch
        cases:
          - when: true
            flags:
              charges: 0
              dice: 0
              damageType: "''"
              save: "''"
              dc: 0
              unavoidable: false
              condition: "''"
              slays: false
      - id: rider
        kind: choice
        tags: [weapon-hit]
        options:
          - id: poison
            when: >-
              item.damageType in ['slashing', 'piercing']
              && countList(character.applied, x.active && x.source == @gear.basic-poison) > 0
            flags: { dice: 1d4, damageType: "'poison'", save: "'con'", dc: 10 }
        repeat: { min: 0, max: 1 }
      - id: power
        kind: action
        when: flags.damageType != '' || flags.condition != '' || flags.slays
        use: item-power
        params:
          charges: flags.charges
          dice: "flags.damageType != '' ? flags.dice : null"
          damageType: flags.damageType
          save: "flags.save != '' ? flags.save : null"
          dc: flags.dc
          unavoidable: flags.unavoidable
          condition: "flags.condition != '' ? flags.condition : null"
          slays: flags.slays
        participants: { target: participants.target }
      - { id: after, kind: changes, tags: [weapon-hit] }

  - id: wounds-bleed
    tags: [consumable]
    available: self.bleeding && self.amount > 0
    steps:
      - id: damage
        kind: roll
        tags: [damage]
        parts:
          - { dice: '(self.amount)d4', tags: [damage.necrotic] }
      - id: hurt
        kind: action
        use: take-damage
        params: { amount: 'max(0, steps.damage.total)', type: "'damage.necrotic'", magical: true }
      - { id: save, kind: action, use: saving-throw, params: { ability: "'con'", dc: 15 } }
      - id: close
        kind: changes
        when: steps.save.result == 'success'
        changes:
          - { type: removeEffect, applied: { where: item.id == @conditions.wound } }
