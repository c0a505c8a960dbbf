fields:
  combat.ac: { type: integer, formula: 10 + abilities.dex.mod }
  combat.rangedAc: { type: integer, formula: combat.ac }
  combat.initiative: { type: integer, formula: abilities.dex.mod + untrained.dex }
  combat.attacks: { type: integer, formula: 1 }
  combat.critRange: { type: integer, formula: 20 }
  combat.offHandModifier: { type: boolean }
  combat.featherFall: { type: boolean }
  combat.elusive: { type: boolean }
  combat.noCriticals: { type: boolean }
  # Weapon attacks that use Strength deal half damage.
  combat.enfeebled: { type: boolean }
  combat.illuminated: { type: boolean }
  # The attackers that a hunter is on guard against.
  combat.multiattackDefense: { type: set, of: string }
  combat.attackersAdvantage: { type: boolean }
  combat.attackersDisadvantage: { type: boolean }
  combat.spellAttackersDisadvantage: { type: boolean }

viewFields:
  target:
    combat.ac: { type: integer }
    combat.rangedAc: { type: integer }
    combat.elusive: { type: boolean, default: false }
    combat.noCriticals: { type: boolean, default: false }
    combat.illuminated: { type: boolean, default: false }
    combat.multiattackDefense: { type: set, of: string, default: [] }
    huntersMark.markedBy: { type: set, of: string, default: [] }
    healing.maximized: { type: boolean, default: false }
    combat.attackersAdvantage: { type: boolean, default: false }
    combat.attackersDisadvantage: { type: boolean, default: false }
    combat.spellAttackersDisadvantage: { type: boolean, default: false }
    creature.type:
      type: enum
      default: humanoid
      values:
        [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
         monstrosity, ooze, plant, undead]
    hp.current: { type: integer }
    hp.max: { type: integer }
    life.state: { type: enum, values: [conscious, dying, stable, down, dead], default: conscious }
    healing.blocked: { type: boolean, default: false }
    concentration.active: { type: boolean, default: false }
    rage.active: { type: boolean, default: false }
    shape.keptHp: { type: integer, default: 0 }
    conditions.exhaustion: { type: integer, default: 0 }
    conditions.defenseless: { type: boolean, default: false }
    protection.evilAndGood: { type: boolean, default: false }
    conditions.blinded: { type: boolean, default: false }
    conditions.helpless: { type: boolean, default: false }
    conditions.invisible: { type: boolean, default: false }
    conditions.prone: { type: boolean, default: false }
    conditions.restrained: { type: boolean, default: false }

resultBands:
  attack:
    - { id: critical, when: 'roll.kept[0] >= combat.critRange' }
    - { id: natural-miss, when: 'roll.kept[0] == 1' }
    - { id: rolled, when: '!has(flags.ac)' }
    - id: hit
      success: true
      when: >-
        has(flags.ac) && roll.total >= flags.ac
        + (situational.cover == 'none' ? 0 : situational.cover == 'half' ? 2 : 5)
    - { id: miss, when: true }

effects:
  - id: critical-hit
    target: { rolls: [critical] }
    op: rollModifier
    value: { kind: multiplyDice, factor: 2 }
  - id: exposed-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: >-
      has(participants.target) && countList(participants.target,
      has(x.conditions) && (x.conditions.blinded || x.conditions.helpless
      || x.conditions.restrained || x.conditions.prone && (situational.targetDistance == 'usual'
      ? 'attack.melee' in roll.tags : situational.targetDistance == 'near'))) > 0
  - id: marked-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: >-
      has(participants.target) && countList(participants.target,
      has(x.combat.attackersAdvantage) && x.combat.attackersAdvantage) > 0
  - id: elusive-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      has(participants.target) && countList(participants.target, has(x.conditions)
      && (x.conditions.invisible && !ranger.feralSenses && !senses.seesInvisible
      || x.conditions.prone && (situational.targetDistance == 'usual'
      ? 'attack.ranged' in roll.tags : situational.targetDistance == 'far'))) > 0
  - id: crowded-shot
    target: { rolls: [attack.ranged] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      situational.targetDistance == 'near' && !(has(participants.target)
      && countList(participants.target, has(x.conditions) && x.conditions.helpless) > 0)
  - id: warded-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      has(participants.target) && countList(participants.target,
      has(x.combat.attackersDisadvantage) && (x.combat.attackersDisadvantage
      || x.combat.spellAttackersDisadvantage && 'attack.spell' in roll.tags)) > 0
  - id: hallowed-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      creature.type in ['aberration', 'celestial', 'elemental', 'fey', 'fiend', 'undead']
      && has(participants.target)
      && countList(participants.target, has(x.protection) && x.protection.evilAndGood) > 0
  - id: multiattack-defense
    target: { rolls: [attack] }
    op: add
    value: -4
    when: >-
      has(participants.target) && countList(participants.target,
      has(x.combat.multiattackDefense) && character.id in x.combat.multiattackDefense) > 0
  - id: never-exposed-target
    target: { rolls: [attack] }
    op: rollModifier
    value: { kind: noAdvantage }
    when: >-
      has(participants.target)
      && countList(participants.target, has(x.combat.elusive) && x.combat.elusive) > 0

# Content that adds to weapon damage reads two flags: `dice`, the weapon's own dice, and
# `damageTags`, so that the extra damage is resisted together with the rest. The tags `melee` and
# `ranged` give the kind of weapon, so a thrown handaxe is `melee` but rolls `attack.ranged`.
actions:
  - id: weapon-attack
    tags: [attack]
    available: self.equipped
    params:
      targetAc: { type: integer, optional: true }
      offHand: { type: boolean, default: false }
    participants:
      target: { max: 1, fields: target }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: grip
        kind: branch
        cases:
          - when: true
            flags:
              rescued: false
              monk: >-
                martialArts.effective && (item.id == @weapons.shortsword
                || item.category == 'simple' && item.range == 'melee'
                && !('two-handed' in item.tags) && !('property.heavy' in item.tags))
              nimble: "'finesse' in item.tags || flags.monk"
              thrown: situational.hurled && item.range == 'melee' && 'thrown' in item.tags
              # Rage and Reckless Attack count only with Strength.
              might: >-
                item.range == 'melee' && !flags.thrown
                ? (rage.effective ? rage.damage : 0) + (situational.recklessAttack ? 5 : 0) : 0
              ability: >-
                !flags.nimble ? (item.range == 'ranged' ? 'dex' : 'str')
                : situational.attackAbility != 'better' ? situational.attackAbility
                : abilities.dex.mod > abilities.str.mod
                && abilities.dex.mod >= abilities.str.mod + flags.might ? 'dex' : 'str'
              reach: "flags.thrown ? 'ranged' : item.range"
              hands: >-
                'two-handed' in item.tags || has(item.versatileDamage) && !flags.thrown
                && self.wielding == 'two-handed' ? 'two-handed' : 'one-handed'
              ownDice: >-
                has(item.versatileDamage) && flags.hands == 'two-handed'
                ? item.versatileDamage : item.damage
              dice: >-
                flags.monk && maxOf(martialArts.die) > maxOf(flags.ownDice)
                ? martialArts.die : flags.ownDice
              damageTags: "['damage.' + item.damageType]"
              awake: self.attuned || !item.requiresAttunement
              foe: >-
                situational.targetType == 'unknown' && size(participants.target) > 0
                ? participants.target[0].creature.type : situational.targetType
              shot: "''"
              shotTags: '[]'
      - id: aim
        kind: branch
        cases:
          - when: has(params.targetAc)
            flags: { ac: params.targetAc }
          - when: >-
              flags.reach == 'ranged' && size(participants.target) > 0
              && has(participants.target[0].combat.rangedAc)
            flags: { ac: 'participants.target[0].combat.rangedAc' }
          - when: size(participants.target) > 0 && has(participants.target[0].combat.ac)
            flags: { ac: 'participants.target[0].combat.ac' }

      - id: load
        kind: branch
        when: has(item.ammunition)
        cases:
          - when: true
            flags:
              ammo: >-
                [@gear.arrows, @gear.blowgun-needles, @gear.crossbow-bolts, @gear.sling-bullets][
                indexOf(['arrow', 'blowgun-needle', 'crossbow-bolt', 'sling-bullet'], item.ammunition)]
      # Asks only when there is a real choice, such as plain arrows or magic ones.
      - id: stack
        kind: choice
        when: has(flags.ammo) && countCopies(copy.item == flags.ammo && copy.quantity > 0) > 1
        options:
          copies: { type: gear, where: item.id == flags.ammo && self.quantity > 0 }
        prefer: -size(self.templates)
      - id: nock
        kind: branch
        when: has(flags.ammo)
        cases:
          - when: true
            flags:
              shot: >-
                has(steps.stack) ? steps.stack.picked
                : countCopies(copy.item == flags.ammo) == 0 ? 'missing-ammunition'
                : sortList(filterList(character.inventory, x.item == flags.ammo), -x.quantity)[0].id
              shotTags: >-
                (countCopies(copy.id == flags.shot && 'magic' in copy.tags) > 0 ? ['magic'] : [])
                + (countCopies(copy.id == flags.shot && 'silvered' in copy.tags) > 0 ? ['silvered'] : [])
                + (countCopies(copy.id == flags.shot && 'adamantine' in copy.tags) > 0 ? ['adamantine'] : [])
              shotAttack: sumCopies(copy.fields.attackBonus, copy.id == flags.shot)
              shotDamage: sumCopies(copy.fields.damageBonus, copy.id == flags.shot)
      # Taking one from an empty stack is refused, and the refusal names the stack. A character
      # with no stack at all is lent an empty one, which the refused batch never leaves behind.
      - id: ammo
        kind: changes
        when: has(flags.ammo)
        changes:
          - type: addItem
            when: countCopies(copy.item == flags.ammo) == 0
            entry: { id: missing-ammunition, item: flags.ammo, quantity: 0 }
          - { type: adjustQuantity, entry: { formula: flags.shot }, by: -1 }

      - id: attack
        kind: roll
        bands: attack
        tags:
          - d20-test
          - weapon
          - formula: "['attack.' + flags.reach, item.range, 'using.' + flags.ability]"
          - formula: "flags.nimble ? ['finesse'] : []"
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'abilities.' + flags.ability + '.mod'"
          - { value: proficiency.bonus, when: item.id in proficiencies.weapons }
          - { value: item.attackBonus, when: flags.awake && item.attackBonus != 0 }
          - { value: flags.shotAttack, when: has(flags.ammo) && flags.shotAttack != 0 }
      - { id: attacked, kind: changes, tags: [attack] }
      - id: dim
        kind: action
        when: countList(participants.target, x.combat.illuminated) > 0
        use: dim-target
        participants: { target: participants.target }
      - id: rescue
        kind: choice
        tags: [missed-attack]
        when: combat.missToHit && steps.attack.band in ['miss', 'natural-miss']
        options: [{ id: accept }]
        recommend: "'accept'"
      - id: missed
        kind: outcome
        when: steps.attack.band in ['miss', 'natural-miss'] && !flags.rescued
        result: "'miss'"
        data: { critical: false, attack: steps.attack.total }

      - id: landed
        kind: branch
        cases:
          - when: true
            flags:
              critical: >-
                (steps.attack.band == 'critical'
                || countList(participants.target, x.conditions.defenseless) > 0
                && (situational.targetDistance == 'near'
                || situational.targetDistance == 'usual' && flags.reach == 'melee'))
                && countList(participants.target, x.combat.noCriticals) == 0

      - id: smite
        kind: choice
        when: paladin.divineSmite && flags.reach == 'melee' && spellcasting.highestSlot > 0
        options: [{ id: no-smite }, { id: smite }]
        recommend: "'no-smite'"
      - id: smiteSlot
        kind: action
        when: has(steps.smite) && steps.smite.picked == 'smite'
        use: spend-spell-slot
      - id: damage
        kind: roll
        tags:
          - damage.weapon
          - formula: "[item.range, 'using.' + flags.ability, flags.hands]"
          - formula: "flags.thrown ? ['thrown'] : []"
          - formula: "flags.critical ? ['critical'] : []"
        parts:
          - { dice: flags.dice, tags: [{ formula: flags.damageTags }] }
          - field: "'abilities.' + flags.ability + '.mod'"
            tags: [{ formula: flags.damageTags }]
            when: >-
              !params.offHand || combat.offHandModifier
              || fieldOf('abilities.{ability}.mod', flags.ability) < 0
          - value: item.damageBonus
            tags: [{ formula: flags.damageTags }]
            when: flags.awake && item.damageBonus != 0
          - value: flags.shotDamage
            tags: [{ formula: flags.damageTags }]
            when: has(flags.ammo) && flags.shotDamage != 0
      - { id: struck, kind: changes, tags: [damage.weapon] }
      - id: deal
        kind: changes
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: "min(0, -floor(part.total / (combat.enfeebled && flags.ability == 'str' ? 2 : 1)))"
            tags:
              - damage
              - attack
              - weapon
              - formula: flags.reach
              - formula: >-
                  'magic' in item.tags + flags.shotTags || sacredWeapon.active
                  || item.id in combat.enchantedWeapons && !situational.otherWeapon
                  ? 'magical' : 'nonmagical'
              - formula: >-
                  'silvered' in item.tags + flags.shotTags ? 'silvered'
                  : 'adamantine' in item.tags + flags.shotTags ? 'adamantine' : 'plain-material'
              - formula: creature.wielder
              - formula: "flags.critical ? ['critical'] : []"
              - formula: "filterList(item.tags, flags.awake && x == 'ignores-resistance')"
      - id: riders
        kind: action
        use: weapon-riders
        params:
          foe: flags.foe
          natural: steps.attack.kept[0]
          critical: flags.critical
          ammunition: flags.shot
        participants: { target: participants.target }
      - id: done
        kind: outcome
        result: "steps.attack.band == 'rolled' ? 'rolled' : 'hit'"
        data: { critical: flags.critical, attack: steps.attack.total }

  - id: dodge
    available: '!sheet.monster || level.total > 0'
    tags: [attack]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: begin
        kind: changes
        changes:
          - { type: applyEffect, source: '@conditions.dodging' }

  # Guiding Bolt helps one attack roll.
  - id: dim-target
    available: false
    participants:
      target: { fields: target }
    steps:
      - id: dim
        kind: changes
        each: target
        when: participant.combat.illuminated
        to: target
        changes:
          - { type: removeEffect, applied: { where: item.id == @spells.guiding-bolt } }

  - id: unarmed-strike
    tags: [attack]
    available: '(!sheet.monster || level.total > 0) && !shape.replaces'
    params:
      targetAc: { type: integer, optional: true }
    participants:
      target: { max: 1, fields: target }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: grip
        kind: branch
        cases:
          - when: true
            flags:
              rescued: false
              might: '(rage.effective ? rage.damage : 0) + (situational.recklessAttack ? 5 : 0)'
              ability: >-
                !martialArts.effective ? 'str'
                : situational.attackAbility != 'better' ? situational.attackAbility
                : abilities.dex.mod > abilities.str.mod
                && abilities.dex.mod >= abilities.str.mod + flags.might ? 'dex' : 'str'
              damageTags: "['damage.bludgeoning']"
      - id: aim
        kind: branch
        cases:
          - when: has(params.targetAc)
            flags: { ac: params.targetAc }
          - when: size(participants.target) > 0 && has(participants.target[0].combat.ac)
            flags: { ac: 'participants.target[0].combat.ac' }
      - id: attack
        kind: roll
        bands: attack
        tags:
          - d20-test
          - attack.melee
          - melee
          - formula: "['using.' + flags.ability] + (martialArts.effective ? ['finesse'] : [])"
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'abilities.' + flags.ability + '.mod'"
          - value: proficiency.bonus
      - { id: attacked, kind: changes, tags: [attack] }
      - id: dim
        kind: action
        when: countList(participants.target, x.combat.illuminated) > 0
        use: dim-target
        participants: { target: participants.target }
      - id: rescue
        kind: choice
        tags: [missed-attack]
        when: combat.missToHit && steps.attack.band in ['miss', 'natural-miss']
        options: [{ id: accept }]
        recommend: "'accept'"
      - id: missed
        kind: outcome
        when: steps.attack.band in ['miss', 'natural-miss'] && !flags.rescued
        result: "'miss'"
        data: { critical: false, attack: steps.attack.total }
      - id: landed
        kind: branch
        cases:
          - when: true
            flags:
              critical: >-
                (steps.attack.band == 'critical'
                || countList(participants.target, x.conditions.defenseless) > 0
                && (situational.targetDistance == 'near'
                || situational.targetDistance == 'usual'))
                && countList(participants.target, x.combat.noCriticals) == 0
      - id: damage
        kind: roll
        tags:
          - damage.weapon
          - melee
          - formula: "'using.' + flags.ability"
          - formula: "flags.critical ? ['critical'] : []"
        parts:
          - { dice: 'martialArts.effective ? martialArts.die : 1', tags: [damage.bludgeoning] }
          - { field: "'abilities.' + flags.ability + '.mod'", tags: [damage.bludgeoning] }
      - { id: struck, kind: changes, tags: [damage.weapon] }
      - id: deal
        kind: changes
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: "min(0, -floor(part.total / (combat.enfeebled && flags.ability == 'str' ? 2 : 1)))"
            tags:
              - damage
              - attack
              - melee
              - formula: "monk.kiEmpoweredStrikes ? 'magical' : 'nonmagical'"
              - plain-material
              - formula: "flags.critical ? ['critical'] : []"
      - id: done
        kind: outcome
        result: "steps.attack.band == 'rolled' ? 'rolled' : 'hit'"
        data: { critical: flags.critical, attack: steps.attack.total }
