# One type serves traits, actions, reactions and legendary actions. Its fields decide which of the
# shared actions it offers, so most items are only numbers.
contentTypes:
  monsterAction:
    fields:
      kind: { type: enum, default: action, values: [trait, action, reaction, legendary] }
      cost: { type: integer, default: 1, min: 1 }
      recharge: { type: integer, min: 2, max: 6 }
      dailyUses: { type: integer, min: 1 }
      shortRest: { type: boolean, default: false }
      # Granted by a limited action, whose uses it spends: one of a dragon's two breaths.
      variant: { type: boolean, default: false }
      # Its uses are spent by something else, so it has no button of its own.
      passive: { type: boolean, default: false }
      onUse: { type: integer, min: 1 }
      magical: { type: boolean, default: false }
      # A daily use turns a failed save into a success.
      resists: { type: boolean, default: false }

      toHit: { type: integer }
      attack: { type: enum, default: melee, values: [melee, ranged, thrown] }
      spell: { type: boolean, default: false }
      damage: { type: dice }
      damageType:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      twoHandedDamage: { type: dice }
      thrownDamage: { type: dice }
      halfHpDamage: { type: dice }
      damage2: { type: dice }
      damage2Type:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      drain: { type: dice }
      drainType: { type: enum, default: necrotic, values: [necrotic, psychic] }
      hitConditions: { type: set, of: condition, default: [] }
      maxSize: { type: enum, default: gargantuan, values: [small, medium, large, huge, gargantuan] }

      save: { type: enum, values: [str, dex, con, int, wis, cha] }
      # The target may make this save instead.
      otherSave: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, default: 10 }
      # For how long the damage also lowers the hit point maximum. That is the `drain` if there is
      # one, else a hit's damage unless the target saves, else the damage that it saves against.
      saps: { type: enum, values: [long-rest, lasting] }
      strengthDrain: { type: dice }
      saveDamage: { type: dice }
      saveDamageType:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      half: { type: boolean, default: false }
      conditions: { type: set, of: condition, default: [] }
      severeConditions: { type: set, of: condition, default: [] }

      ongoing: { type: dice }
      ongoingType:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      heal: { type: dice }
      dice: { type: dice }
      skill: { type: enum, values: [perception] }
      # Who gets the healing, and the item's own `applied` effects if it is `lasting`.
      affects: { type: enum, default: target, values: [target, itself] }
      lasting: { type: boolean, default: false }
      ownCondition: { type: id, of: condition }
      concentration: { type: boolean, default: false }

      # A multiattack's routine. A set can't hold the same attack twice.
      attack1: { type: id, of: monsterAction }
      attack2: { type: id, of: monsterAction }
      attack3: { type: id, of: monsterAction }
      attack4: { type: id, of: monsterAction }
      attack5: { type: id, of: monsterAction }
      attack6: { type: id, of: monsterAction }
      attack7: { type: id, of: monsterAction }
    state:
      recharging: { type: boolean, default: false }
      usesLeft: { type: integer, min: 0, default: 'has(item.dailyUses) ? item.dailyUses : 1' }
    effects:
      - { id: attack, target: monster.attacks, op: grant, value: { formula: item.id }, when: has(item.toHit) }
      - id: recharged
        target: { steps: [rest.short] }
        op: changes
        when: self.recharging && !item.variant
        value:
          changes:
            - { type: setState, entry: self, key: recharging, value: false }
      - id: short-rest
        target: { steps: [rest.short] }
        op: changes
        when: item.shortRest && has(item.dailyUses) && self.usesLeft < item.dailyUses
        value:
          changes:
            - { type: setState, entry: self, key: usesLeft, value: item.dailyUses }
      - id: long-rest
        target: { steps: [rest.long] }
        op: changes
        when: '!item.shortRest && !item.variant && has(item.dailyUses) && self.usesLeft < item.dailyUses'
        value:
          changes:
            - { type: setState, entry: self, key: usesLeft, value: item.dailyUses }
      - id: resist
        target: { choices: [failed-save] }
        op: option
        when: >-
          item.resists && !shape.active && self.usesLeft > 0
          && countCopies(copy.id == self.id && copy.item == item.id) > 0
        value:
          id: resist
          flags: { rescue: "'succeed'" }
          changes:
            - { type: adjustState, entry: self, key: usesLeft, by: -1 }
      # What these leave on a creature is short-lived, so any rest clears it.
      - id: wears-off
        target: { steps: [rest.short] }
        op: changes
        scope: applied
        value:
          changes:
            - { type: removeEffect, applied: { where: "item.type == 'monsterAction'" } }
    actions:
      - use: monster-multiattack
      - use: monster-attack
      - use: monster-effect
      - use: use-monster-action
      - use: monster-ongoing
      - use: recharge
      - use: legendary-action

actions:
  - id: monster-attack
    tags: [monster-action]
    available: >-
      has(item.toHit) && item.kind != 'legendary'
      && countCopies(copy.id == self.id && has(copy.state.recharging) && copy.state.recharging) == 0
      && has(self.keptHp) == shape.active
    params:
      targetAc: { type: integer, optional: true }
      twoHanded: { type: boolean, default: false }
      thrown: { type: boolean, default: false }
    participants:
      target: { max: 1, fields: target }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: spend, kind: action, use: monster-spend }
      - id: grip
        kind: branch
        cases:
          - when: true
            flags:
              range: >-
                item.attack == 'ranged' || item.attack == 'thrown' && params.thrown
                ? 'ranged' : 'melee'
              means: "item.spell ? 'spell' : 'weapon'"
              # A stat block doesn't name its attack's ability, so the bonus has to tell.
              feeble: >-
                combat.enfeebled && !item.spell && item.attack != 'ranged'
                && (abilities.str.mod >= abilities.dex.mod
                || item.toHit == abilities.str.mod + proficiency.bonus)
      - id: harm
        kind: branch
        when: has(item.damage)
        cases:
          - when: true
            flags:
              dice: >-
                has(item.halfHpDamage) && hp.current * 2 <= hp.max ? item.halfHpDamage
                : flags.range == 'ranged' ? (has(item.thrownDamage) ? item.thrownDamage : item.damage)
                : params.twoHanded && has(item.twoHandedDamage) ? item.twoHandedDamage : item.damage
              damageTags: "['damage.' + item.damageType]"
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
      # On the proposed sheet, so that what lasts for one attack doesn't last for a whole Multiattack.
      - id: attack
        kind: roll
        sheet: proposed
        bands: attack
        tags:
          - d20-test
          - formula: "['attack.' + flags.range, flags.range, item.spell ? 'attack.spell' : 'weapon']"
        parts:
          - { dice: 1d20, tags: [d20] }
          - value: item.toHit
      - { id: attacked, kind: changes, sheet: proposed, tags: [attack] }
      - id: dim
        kind: action
        when: countList(participants.target, x.combat.illuminated) > 0
        use: dim-target
        participants: { target: participants.target }
      - id: missed
        kind: outcome
        when: steps.attack.band in ['miss', 'natural-miss']
        result: "'miss'"
        data: { critical: false, attack: steps.attack.total }

      - id: hit
        kind: branch
        cases:
          - when: true
            flags:
              critical: >-
                (steps.attack.band == 'critical'
                || countList(participants.target, x.conditions.defenseless) > 0
                && (situational.targetDistance == 'near'
                || situational.targetDistance == 'usual' && flags.range == 'melee'))
                && countList(participants.target, x.combat.noCriticals) == 0
              tags: >-
                ['attack', flags.means, flags.range, 'plain-material', creature.wielder,
                item.spell || monster.magicWeapons ? 'magical' : 'nonmagical']
                + (flags.critical ? ['critical'] : [])
      - id: damage
        kind: roll
        when: has(item.damage)
        tags:
          - formula: "[item.spell ? 'damage' : 'damage.weapon', flags.range]"
          - formula: "flags.critical ? ['critical'] : []"
        parts:
          - { dice: flags.dice, tags: [{ formula: flags.damageTags }] }
          - dice: item.damage2
            when: has(item.damage2)
            tags: [{ formula: "'damage.' + item.damage2Type" }]
      - id: withstand
        kind: action
        each: target
        when: has(item.saps) && has(item.save)
        as: participant
        use: danger-save
        params: { ability: item.save, dc: item.dc }
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: 'min(0, -floor(part.total / (flags.feeble ? 2 : 1)))'
            tags:
              - damage
              - formula: flags.tags
              - formula: >-
                  has(item.saps) && has(steps.withstand)
                  && countList(steps.withstand, x.result == 'failure') > 0 ? ['drain.' + item.saps] : []
      - id: riders
        kind: action
        use: monster-riders
        params: { critical: flags.critical }
        participants: { target: participants.target }
      - id: done
        kind: outcome
        result: "steps.attack.band == 'rolled' ? 'rolled' : 'hit'"
        data: { critical: flags.critical, attack: steps.attack.total }

  # The attacks go to the targets in turn, and the last target takes any that are left.
  - id: monster-multiattack
    tags: [monster-action]
    available: has(item.attack1) && has(self.keptHp) == shape.active
    params:
      targetAc: { type: integer, optional: true }
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: attack1
        kind: action
        when: has(item.attack1) && item.attack1 in monster.attacks
        use: monster-attack
        source: item.attack1
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(0, size(participants.target) - 1)].id]
      - id: attack2
        kind: action
        when: has(item.attack2) && item.attack2 in monster.attacks
        use: monster-attack
        source: item.attack2
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(1, size(participants.target) - 1)].id]
      - id: attack3
        kind: action
        when: has(item.attack3) && item.attack3 in monster.attacks
        use: monster-attack
        source: item.attack3
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(2, size(participants.target) - 1)].id]
      - id: attack4
        kind: action
        when: has(item.attack4) && item.attack4 in monster.attacks
        use: monster-attack
        source: item.attack4
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(3, size(participants.target) - 1)].id]
      - id: attack5
        kind: action
        when: has(item.attack5) && item.attack5 in monster.attacks
        use: monster-attack
        source: item.attack5
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(4, size(participants.target) - 1)].id]
      - id: attack6
        kind: action
        when: has(item.attack6) && item.attack6 in monster.attacks
        use: monster-attack
        source: item.attack6
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(5, size(participants.target) - 1)].id]
      - id: attack7
        kind: action
        when: has(item.attack7) && item.attack7 in monster.attacks
        use: monster-attack
        source: item.attack7
        params: { targetAc: 'has(params.targetAc) ? params.targetAc : null', thrown: item.attack == 'thrown' }
        participants:
          target: >-
            size(participants.target) == 0 ? []
            : [participants.target[min(6, size(participants.target) - 1)].id]

  - id: monster-effect
    tags: [monster-action]
    available: >-
      !has(item.toHit) && item.kind != 'legendary'
      && countCopies(copy.id == self.id && has(copy.state.recharging) && copy.state.recharging) == 0
      && (has(item.save) || has(item.damage) || size(item.hitConditions) > 0
      || item.affects == 'target' && (has(item.heal) || item.lasting))
      && (!has(item.onUse) || countCopies(copy.id == self.id && has(copy.state.usesLeft)
      && copy.state.usesLeft != item.dailyUses + 1 - item.onUse) == 0)
      && has(self.keptHp) == shape.active
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - id: unable
        kind: outcome
        when: conditions.incapacitated && item.kind != 'trait'
        result: life.unable
      - { id: spend, kind: action, use: monster-spend }
      - { id: own, kind: action, use: monster-own-effect }
      - id: damage
        kind: roll
        when: has(item.damage)
        tags: [damage]
        parts:
          - { dice: item.damage, tags: [{ formula: "'damage.' + item.damageType" }] }
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: min(0, -steps.damage.total)
            tags: [damage, { formula: "'damage.' + item.damageType" }]
      - id: healing
        kind: roll
        when: has(item.heal) && item.affects == 'target'
        tags: [healing]
        parts:
          - dice: item.heal
      - id: mend
        kind: action
        when: has(steps.healing)
        use: heal-target
        params: { amount: 'max(0, steps.healing.total)' }
        participants: { target: participants.target }
      - { id: riders, kind: action, use: monster-riders, participants: { target: participants.target } }

  # For what has no target: it spends a use, or changes the monster itself.
  - id: use-monster-action
    tags: [monster-action]
    available: >-
      !has(item.toHit) && !has(item.save) && !has(item.damage) && item.kind != 'legendary'
      && countCopies(copy.id == self.id && has(copy.state.recharging) && copy.state.recharging) == 0
      && !item.passive
      && (item.affects == 'itself' || has(item.dice) || has(item.ownCondition)
      || countCopies(copy.id == self.id && copy.type == 'monsterAction') > 0
      && (has(item.recharge) || has(item.dailyUses))
      && !has(item.heal) && !item.lasting) && has(self.keptHp) == shape.active
    results: { bands: refusal }
    steps:
      - id: unable
        kind: outcome
        when: >-
          conditions.incapacitated && item.kind != 'trait' || life.dead
          || hp.current == 0 && has(item.heal) && life.atZero != 'regenerates'
        result: life.unable
      - { id: spend, kind: action, use: monster-spend }
      - { id: own, kind: action, use: monster-own-effect }

  - id: monster-ongoing
    tags: [monster-action]
    available: has(item.ongoing) && item.kind != 'legendary' && has(self.keptHp) == shape.active
    participants:
      target: {}
    steps:
      - id: damage
        kind: roll
        parts:
          - dice: item.ongoing
            tags: [{ formula: "has(item.ongoingType) ? ['damage.' + item.ongoingType] : []" }]
      - id: deal
        kind: changes
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [{ formula: "has(item.ongoingType) ? ['damage', 'damage.' + item.ongoingType] : ['not-damage']" }]

  - id: recharge
    tags: [monster-action]
    available: has(item.recharge) && !item.variant && self.recharging
    results: [recharged, spent]
    steps:
      - id: recharge
        kind: roll
        parts:
          - dice: 1d6
      - id: ready
        kind: changes
        when: steps.recharge.total >= item.recharge
        changes:
          - { type: setState, entry: self, key: recharging, value: false }
      - id: done
        kind: outcome
        result: "steps.recharge.total >= item.recharge ? 'recharged' : 'spent'"

  - id: legendary-action
    tags: [legendary]
    available: item.kind == 'legendary' && legendary.spent + item.cost <= legendary.actions
    params:
      targetAc: { type: integer, optional: true }
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjust, field: legendary.spent, by: item.cost }
      - id: act
        kind: branch
        cases:
          - when: has(item.toHit)
            steps:
              - id: attack
                kind: action
                use: monster-attack
                params: { targetAc: 'has(params.targetAc) ? params.targetAc : null' }
                participants:
                  target: 'size(participants.target) == 0 ? [] : [participants.target[0].id]'
          - when: has(item.skill)
            steps:
              - { id: check, kind: action, use: skill-check, params: { skill: item.skill } }
        else:
          steps:
            - id: effect
              kind: action
              use: monster-effect
              participants: { target: participants.target }

  - id: legendary-reset
    tags: [legendary]
    available: legendary.spent > 0
    steps:
      - id: regain
        kind: changes
        changes:
          - { type: set, field: legendary.spent, value: 0 }

  # The last three are parts of the actions above, and are never offered.
  - id: monster-spend
    available: false
    steps:
      - id: spend
        kind: changes
        when: countCopies(copy.id == self.id && copy.type == 'monsterAction') > 0
        changes:
          - { type: setState, when: has(item.recharge), entry: self, key: recharging, value: true }
          - { type: adjustState, when: has(item.dailyUses), entry: self, key: usesLeft, by: -1 }
      - { id: supplies, kind: changes, tags: [monster-action] }

  - id: monster-own-effect
    available: false
    steps:
      - id: begin
        kind: changes
        changes:
          - type: applyEffect
            when: >-
              item.lasting && item.affects == 'itself'
              && countList(character.applied, x.source == item.id) == 0
            source: item.id
          - type: toggleEffect
            when: >-
              item.lasting && item.affects == 'itself'
              && countList(character.applied, x.source == item.id) > 0
            applied: { where: item.id == action.item.id }
            active: true
          - type: applyEffect
            when: has(item.ownCondition) && !(item.ownCondition in conditions.active)
            source: item.ownCondition
            state: { magical: true }
          - { type: set, when: item.concentration, field: concentration.active, value: true }
      - id: roll
        kind: roll
        when: has(item.dice)
        parts:
          - dice: item.dice
      - id: healing
        kind: roll
        when: has(item.heal) && item.affects == 'itself'
        tags: [healing]
        parts:
          - dice: item.heal
      - id: mend
        kind: action
        when: has(steps.healing)
        use: heal
        params: { amount: 'max(0, steps.healing.total)' }

  # What follows a hit, or is the whole of a breath or gaze.
  - id: monster-riders
    available: false
    params:
      critical: { type: boolean, default: false }
    participants:
      target:
        fields:
          creature.size:
            type: enum
            default: medium
            values: [tiny, small, medium, large, huge, gargantuan]
    steps:
      - id: reach
        kind: branch
        cases:
          - when: true
            flags:
              sizes: >-
                filterList(['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'],
                indexOf(['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'], x)
                <= indexOf(['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'], item.maxSize))
              lingers: "item.lasting && item.affects == 'target'"
      - id: drain
        kind: roll
        when: has(item.drain)
        tags: [{ formula: "params.critical ? ['critical'] : []" }]
        parts:
          - { dice: item.drain, tags: [{ formula: "'damage.' + item.drainType" }] }
      - id: drained
        kind: changes
        when: has(steps.drain)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.drain.total
            tags:
              - damage
              - formula: "'damage.' + item.drainType"
              - formula: "has(item.saps) ? ['drain.' + item.saps] : []"
      - { id: feed, kind: action, when: has(steps.drain), use: heal, params: { amount: 'max(0, steps.drain.total)' } }
      - { id: strength, kind: roll, when: has(item.strengthDrain), parts: [{ dice: item.strengthDrain }] }
      - id: weaken
        kind: changes
        when: has(steps.strength)
        to: target
        changes:
          - { type: applyEffect, source: '@conditions.weakened', state: { amount: steps.strength.total } }
      - id: seize
        kind: changes
        when: countList(participants.target, !(x.creature.size in flags.sizes)) == 0
        to: target
        changes:
          - type: applyEffect
            forEach: item.hitConditions
            source: x
            state: { by: creature.type, magical: item.magical }
          - { type: applyEffect, when: flags.lingers && !has(item.save), source: item.id }

      # Without an attack, `damage2` is a second kind of damage that the save is against.
      - id: damage
        kind: roll
        when: has(item.saveDamage)
        tags: [damage]
        parts:
          - { dice: item.saveDamage, tags: [{ formula: "'damage.' + item.saveDamageType" }] }
          - dice: item.damage2
            when: has(item.damage2) && !has(item.toHit)
            tags: [{ formula: "'damage.' + item.damage2Type" }]
      - id: saves
        kind: action
        each: target
        when: >-
          has(item.save) && !(has(item.saps) && has(item.toHit))
          && (size(participants.target) == 0 || participant.creature.size in flags.sizes
          || has(item.saveDamage))
        as: participant
        use: danger-save
        params:
          ability: item.save
          instead: 'has(item.otherSave) ? item.otherSave : null'
          dc: item.dc
          against: >-
            has(item.saveDamageType) && item.saveDamageType == 'poison'
            || @conditions.poisoned in item.conditions ? 'poison'
            : @conditions.charmed in item.conditions ? 'charm'
            : @conditions.frightened in item.conditions ? 'fear' : null
      - id: hurt
        kind: changes
        each: target
        when: has(steps.damage) && has(steps.saves) && (item.half || steps.saves.result != 'success')
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: "-floor(max(0, part.total) / (steps.saves.result == 'success' ? 2 : 1))"
            tags:
              - damage
              - formula: "['save.' + item.save, item.half ? 'save-half' : 'save-negates']"
              - formula: "steps.saves.result == 'success' ? 'save-success' : 'save-failure'"
              - formula: "item.magical ? ['magical'] : []"
              - formula: "has(item.saps) ? ['drain.' + item.saps] : []"
      - id: afflict
        kind: changes
        each: target
        when: >-
          has(steps.saves) && steps.saves.result != 'success'
          && participant.creature.size in flags.sizes
        to: target
        changes:
          - type: applyEffect
            forEach: >-
              item.conditions + (has(steps.saves.data.total) && steps.saves.data.total <= item.dc - 5
              ? item.severeConditions : [])
            source: x
            state: { by: creature.type, magical: item.magical }
          - { type: applyEffect, when: flags.lingers, source: item.id }
