# Features fill these in. What is spent is saved on the class's copy.
fields:
  bardicInspiration.uses: { type: integer }
  bardicInspiration.die: { type: dice }
  songOfRest.die: { type: dice }
  channelDivinity.uses: { type: integer }
  destroyUndead.cr: { type: decimal }
  divineStrike.dice: { type: integer }
  wildShape.uses: { type: integer }
  wildShape.maxCr: { type: decimal }
  wildShape.hours: { type: integer }
  sanctuary.beastsAndPlantsDc: { type: integer }
  martialArts.die: { type: dice }
  ki.points: { type: integer }
  ki.saveDc: { type: integer }
  slowFall.reduction: { type: integer }
  sanctuary.dc: { type: integer }
  divineSense.uses: { type: integer }
  layOnHands.pool: { type: integer }
  cleansingTouch.uses: { type: integer }
  aura.range: { type: integer }
  foeSlayer.bonus: { type: integer }
  sneakAttack.dice: { type: integer }
  sorcery.points: { type: integer }
  senses.blindsense: { type: integer }
  bardicInspiration.shortRest: { type: boolean }
  bardicInspiration.superior: { type: boolean }
  wildShape.unlimited: { type: boolean }
  wildShape.swimming: { type: boolean }
  wildShape.flying: { type: boolean }
  martialArts.known: { type: boolean }
  ki.perfectSelf: { type: boolean }
  monk.kiEmpoweredStrikes: { type: boolean }
  tranquility.known: { type: boolean }
  paladin.divineSmite: { type: boolean }
  paladin.auraOfDevotion: { type: boolean }
  protection.evilAndGood: { type: boolean }
  ranger.favoredEnemy: { type: boolean }
  ranger.naturalExplorer: { type: boolean }
  ranger.feralSenses: { type: boolean }
  ranger.foeSlayer: { type: boolean }
  hunter.colossusSlayer: { type: boolean }
  movement.landsStride: { type: boolean }
  rogue.reliableTalent: { type: boolean }
  rogue.supremeSneak: { type: boolean }
  rogue.thiefsReflexes: { type: boolean }
  sorcery.metamagic: { type: boolean }
  sorcery.empowered: { type: boolean }
  # Who passes the next save against this caster's spell, and who makes it with disadvantage.
  sorcery.careful: { type: set, of: string }
  sorcery.heightened: { type: set, of: string }
  sorcery.dragonAncestor: { type: boolean }
  racial.artificersLore: { type: boolean }
  racial.gnomeCunning: { type: boolean }
  racial.lucky: { type: boolean }
  feats.grappler: { type: boolean }
  combat.evasion: { type: boolean }
  combat.uncannyDodge: { type: boolean }
  combat.missToHit: { type: boolean }
  checks.failToTwenty: { type: boolean }
  checks.addDie: { type: boolean }
  magicItems.ignoreRequirements: { type: boolean }
  combat.hitOptions: { type: integer }
  sorcery.shortRestRegain: { type: integer }
  items.charmSave: { type: integer }
  items.frightSave: { type: integer }

  # A cleric who is also a paladin has one pool, whichever copy a use was saved on.
  channelDivinity.left:
    type: integer
    formula: >-
      channelDivinity.uses
      - sumCopies(copy.state.channelDivinitySpent, has(copy.state.channelDivinitySpent))
  sorcery.left:
    type: integer
    formula: >-
      sorcery.points - sumCopies(copy.state.sorceryPointsSpent, has(copy.state.sorceryPointsSpent))
  martialArts.effective:
    type: boolean
    formula: "martialArts.known && !('armor' in equipment.tags) && !('shield' in equipment.tags)"
  draconic.damageType:
    { type: enum, values: [none, acid, cold, fire, lightning, poison], formula: "'none'" }
  # The ancestry sets this. A file from 0.1.0 has the spent trait among its effects until a rest.
  breathWeapon.spent:
    type: boolean
    formula: countList(character.applied, x.source == @traits.breath-weapon) > 0

actions:
  # The save that a feature calls for. With several targets, the result is a failure if any failed.
  - id: force-save
    available: false
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer }
      condition: { type: id, of: condition, optional: true }
      magical: { type: boolean, default: false }
    participants:
      target: {}
    results: { bands: dc }
    steps:
      - id: saves
        kind: action
        each: target
        as: participant
        use: danger-save
        params:
          ability: params.ability
          dc: params.dc
          against: >-
            !has(params.condition) ? null : params.condition == @conditions.poisoned ? 'poison'
            : params.condition == @conditions.charmed ? 'charm'
            : params.condition == @conditions.frightened ? 'fear' : null
      - id: afflict
        kind: changes
        each: target
        when: has(params.condition) && steps.saves.result == 'failure'
        to: target
        changes:
          - type: applyEffect
            source: params.condition
            state: { by: creature.type, magical: params.magical }
      - id: done
        kind: outcome
        result: >-
          !has(steps.saves) ? 'rolled'
          : countList(steps.saves, x.result == 'failure') > 0 ? 'failure' : 'success'

  - id: heal-target
    available: false
    params:
      amount: { type: integer }
    participants:
      target: { fields: target }
    steps:
      - id: mend
        kind: changes
        to: target
        changes:
          - { type: adjust, field: hp.current, by: params.amount, tags: [healing] }
      - id: wake
        kind: action
        when: params.amount > 0
        use: rouse-target
        participants:
          target: >-
            filterList(participants.target, has(x.hp.current) && x.hp.current == 0
            && x.life.state != 'dead' && !x.healing.blocked)

  - id: recover-slots
    available: false
    params:
      levels: { type: integer }
    steps:
      - id: budget
        kind: branch
        cases:
          - { when: true, flags: { left: params.levels } }
      - id: slots
        kind: choice
        repeat: { min: 1, max: params.levels }
        options:
          - id: level-5
            when: flags.left >= 5 && spellSlots.level5.used > picks
            flags: { left: flags.left - 5 }
            changes:
              - { type: adjust, field: spellSlots.level5.used, by: -1 }
          - id: level-4
            when: flags.left >= 4 && spellSlots.level4.used > picks
            flags: { left: flags.left - 4 }
            changes:
              - { type: adjust, field: spellSlots.level4.used, by: -1 }
          - id: level-3
            when: flags.left >= 3 && spellSlots.level3.used > picks
            flags: { left: flags.left - 3 }
            changes:
              - { type: adjust, field: spellSlots.level3.used, by: -1 }
          - id: level-2
            when: flags.left >= 2 && spellSlots.level2.used > picks
            flags: { left: flags.left - 2 }
            changes:
              - { type: adjust, field: spellSlots.level2.used, by: -1 }
          - id: level-1
            when: flags.left >= 1 && spellSlots.level1.used > picks
            flags: { left: flags.left - 1 }
            changes:
              - { type: adjust, field: spellSlots.level1.used, by: -1 }
        recommend: options[0]

  - id: throw-missile
    available: false
    participants:
      target: { max: 1, fields: target }
    results: [hit, miss, rolled]
    steps:
      - id: aim
        kind: branch
        cases:
          - when: size(participants.target) > 0 && has(participants.target[0].combat.rangedAc)
            flags: { ac: 'participants.target[0].combat.rangedAc' }
      - id: attack
        kind: roll
        bands: attack
        tags: [d20-test, weapon, attack.ranged, ranged, using.dex]
        parts:
          - { dice: 1d20, tags: [d20] }
          - value: abilities.dex.mod
          - value: proficiency.bonus
      - id: missed
        kind: outcome
        when: steps.attack.band in ['miss', 'natural-miss']
        result: "'miss'"
      - id: damage
        kind: roll
        tags: [damage.weapon, ranged, { formula: "steps.attack.band == 'critical' ? ['critical'] : []" }]
        parts:
          - { dice: martialArts.die, tags: [damage.piercing] }
          - { value: abilities.dex.mod, tags: [damage.piercing] }
      - id: deal
        kind: changes
        to: target
        changes:
          - type: adjust
            field: hp.current
            split: { roll: damage, by: damage }
            by: min(0, -part.total)
            tags:
              - formula: "['damage', 'attack', 'weapon', 'ranged', 'nonmagical', 'plain-material']"
              - formula: "steps.attack.band == 'critical' ? ['critical'] : []"
      - { id: done, kind: outcome, result: "steps.attack.band == 'rolled' ? 'rolled' : 'hit'" }

  - id: breath-weapon
    tags: [feature]
    available: '!breathWeapon.spent'
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, picks: { where: item.id == action.item.id }, key: used, value: true }
          # A homebrew race may grant its ancestry.
          - { type: setState, grants: { where: item.id == action.item.id }, key: used, value: true }
      - id: damage
        kind: roll
        tags: [damage]
        parts:
          - dice: '(self.breathDice)d6'
            tags: [{ formula: "'damage.' + item.damageType" }]
      - id: saves
        kind: action
        each: target
        as: participant
        use: danger-save
        params:
          ability: item.save
          dc: self.breathDc
          against: "item.damageType == 'poison' ? 'poison' : null"
      - id: deal
        kind: changes
        each: target
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: "steps.saves.result == 'success' ? -floor(steps.damage.total / 2) : -steps.damage.total"
            tags:
              - damage
              - save-half
              - formula: "['save.' + item.save, 'damage.' + item.damageType]"
              - formula: "steps.saves.result == 'success' ? 'save-success' : 'save-failure'"

display:
  fields:
    bardicInspiration.uses:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: bardicInspiration.uses > 0
    bardicInspiration.die:
      groups: [senses]
      priority: 20
      format: dice
      showWhen: bardicInspiration.uses > 0
    songOfRest.die:
      groups: [senses]
      priority: 20
      visibility: background
      format: dice
      showWhen: maxOf(songOfRest.die) > 0
    channelDivinity.uses:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: channelDivinity.uses > 0
    destroyUndead.cr:
      groups: [senses]
      priority: 20
      format: fraction
      showWhen: destroyUndead.cr > 0
    divineStrike.dice:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: divineStrike.dice > 0
    wildShape.uses:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: wildShape.uses > 0
    wildShape.maxCr:
      groups: [senses]
      priority: 20
      format: fraction
      showWhen: wildShape.maxCr > 0
    wildShape.hours: { groups: [senses], priority: 20, showWhen: wildShape.hours > 0 }
    sanctuary.beastsAndPlantsDc:
      groups: [senses]
      priority: 20
      showWhen: sanctuary.beastsAndPlantsDc > 0
    martialArts.die: { groups: [senses], priority: 20, format: dice, showWhen: martialArts.known }
    ki.points: { groups: [senses], priority: 20, visibility: background, showWhen: ki.points > 0 }
    ki.saveDc: { groups: [senses], priority: 20, showWhen: ki.saveDc > 0 }
    slowFall.reduction:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: slowFall.reduction > 0
    sanctuary.dc: { groups: [senses], priority: 20, showWhen: sanctuary.dc > 0 }
    divineSense.uses:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: divineSense.uses > 0
    layOnHands.pool:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: layOnHands.pool > 0
    cleansingTouch.uses:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: cleansingTouch.uses > 0
    aura.range: { groups: [senses], priority: 20, unit: ft, showWhen: aura.range > 0 }
    foeSlayer.bonus:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: foeSlayer.bonus > 0
    sneakAttack.dice: { groups: [senses], priority: 20, showWhen: sneakAttack.dice > 0 }
    sorcery.points:
      groups: [senses]
      priority: 20
      visibility: background
      showWhen: sorcery.points > 0
    senses.blindsense: { groups: [senses], priority: 1, unit: ft, showWhen: senses.blindsense > 0 }

    bardicInspiration.shortRest: { hidden: true }
    bardicInspiration.superior: { hidden: true }
    wildShape.unlimited: { hidden: true }
    wildShape.swimming: { hidden: true }
    wildShape.flying: { hidden: true }
    martialArts.known: { hidden: true }
    ki.perfectSelf: { hidden: true }
    monk.kiEmpoweredStrikes: { hidden: true }
    tranquility.known: { hidden: true }
    paladin.divineSmite: { hidden: true }
    protection.evilAndGood: { hidden: true }
    ranger.favoredEnemy: { hidden: true }
    ranger.naturalExplorer: { hidden: true }
    ranger.feralSenses: { hidden: true }
    senses.seesInvisible: { hidden: true }
    ranger.foeSlayer: { hidden: true }
    hunter.colossusSlayer: { hidden: true }
    movement.landsStride: { hidden: true }
    rogue.reliableTalent: { hidden: true }
    rogue.supremeSneak: { hidden: true }
    rogue.thiefsReflexes: { hidden: true }
    sorcery.metamagic: { hidden: true }
    sorcery.empowered: { hidden: true }
    sorcery.dragonAncestor: { hidden: true }
    racial.artificersLore: { hidden: true }
    racial.gnomeCunning: { hidden: true }
    racial.lucky: { hidden: true }
    feats.grappler: { hidden: true }
    combat.evasion: { hidden: true }
    combat.uncannyDodge: { hidden: true }
    combat.missToHit: { hidden: true }
    checks.failToTwenty: { hidden: true }
    checks.addDie: { hidden: true }
    magicItems.ignoreRequirements: { hidden: true }
    combat.hitOptions: { hidden: true }
    sorcery.shortRestRegain: { hidden: true }
    items.charmSave: { hidden: true }
    items.frightSave: { hidden: true }
    channelDivinity.left: { hidden: true }
    sorcery.left: { hidden: true }
    martialArts.effective: { hidden: true }
    draconic.damageType: { hidden: true }
    breathWeapon.spent: { hidden: true }
