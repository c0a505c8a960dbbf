# The spell being concentrated on is kept in the caster's applied list, under an ID that begins with
# `concentration`. It is switched off there when its effects are meant for someone else.
fields:
  concentration.active: { type: boolean, input: true, default: false }
  concentration.spells:
    type: set
    of: spell
    formula: >-
      mapList(filterList(character.applied, x.id >= 'concentration' && x.id <= 'concentration-z'),
      x.source)

followUps:
  - id: concentration
    on: { field: hp.current, once: true }
    when: >-
      change.taken < 0 && concentration.active && !('not-damage' in change.tags)
      && (hp.current > 0 || life.reprieve || life.warded)
    required: true
    action: keep-concentration
    params: { damage: round(abs(change.taken)) }
  - id: concentration-broken
    while: >-
      concentration.active ? conditions.incapacitated || rage.active
      : size(concentration.spells) > 0
    required: true
    action: end-concentration

actions:
  # The offer ends once this is unavailable. The save itself can always be rolled.
  - id: keep-concentration
    tags: [basic]
    available: concentration.active
    params:
      damage: { type: integer, min: 0 }
    results: { bands: dc }
    steps:
      - { id: save, kind: action, use: concentration-check, params: { damage: params.damage } }
      - { id: done, kind: outcome, result: steps.save.result, data: { total: steps.save.data.total } }

  - id: concentration-check
    tags: [basic]
    params:
      damage: { type: integer, min: 0 }
    results: { bands: dc }
    steps:
      - id: save
        kind: action
        use: saving-throw
        tags: [save.concentration]
        params: { ability: "'con'", dc: 'max(10, floor(params.damage / 2))' }
      - { id: lose, kind: action, use: end-concentration, when: steps.save.result == 'failure' }
      - { id: done, kind: outcome, result: steps.save.result, data: { total: steps.save.data.total } }

  - id: end-concentration
    tags: [casting.ongoing]
    available: concentration.active || size(concentration.spells) > 0
    participants:
      target: {}
    steps:
      - id: held
        kind: branch
        cases:
          - { when: true, flags: { spells: concentration.spells } }
      - { id: lift, kind: action, use: lift-spells, params: { spells: flags.spells } }
      - id: end
        kind: changes
        changes:
          - { type: set, field: concentration.active, value: false, when: concentration.active }
          - type: removeEffect
            when: size(flags.spells) > 0
            applied: { where: "self.id >= 'concentration' && self.id <= 'concentration-z'" }
      - { id: revert, kind: action, use: leave-shape, when: shape.source in flags.spells }
      # What was put on a target by hand names no caster, so the target has to be named.
      - id: spell
        kind: choice
        when: size(participants.target) > 0
        options:
          content: { type: spell, where: item.id in flags.spells }
        recommend: options[0]
      - id: release
        kind: changes
        each: target
        when: has(steps.spell) && participant.id != character.id
        to: target
        changes:
          - type: removeEffect
            applied: { where: "item.id == steps.spell.picked && self.appliedBy == ''", limit: 1 }
          - type: removeEffect
            when: has(steps.spell.item.condition)
            applied:
              where: "item.id == steps.spell.item.condition && self.magical && self.appliedBy == ''"
              limit: 1

  # Takes spells off everyone that the caster put them on. The caster's own record is left alone,
  # as a new casting may have replaced it by then.
  - id: lift-spells
    available: false
    params:
      spells: { type: set, of: spell }
    steps:
      - id: lift
        kind: changes
        when: >-
          countList(params.spells, itemField(x, 'condition', '') != '' || x == @spells.spirit-guardians
          || itemField(x, 'applied') && itemField(x, 'recipient', '') != 'caster') > 0
        to: applied
        changes:
          - type: removeEffect
            applied:
              where: >-
                item.id in params.spells && !(self.id >= 'concentration' && self.id <= 'concentration-z')
                || item.type == 'condition' && self.sustained

  # Rests run this to end the spells that can't outlast them.
  - id: outlast-spells
    available: false
    params:
      hours: { type: integer, min: 1 }
    steps:
      - id: expire
        kind: changes
        when: size(spells.lasting + concentration.spells) > 0
        changes:
          - type: removeEffect
            applied:
              where: >-
                item.type == 'spell' && !item.lingers
                && !(item.upcastLasts && self.castSlot > item.level)
                && (item.durationUnit in ['instantaneous', 'round', 'minute']
                || item.durationUnit == 'hour' && item.durationAmount <= params.hours)
      - id: before
        kind: branch
        cases:
          - { when: true, flags: { spells: concentration.spells } }
      - id: lapse
        kind: changes
        sheet: proposed
        when: size(flags.spells) > 0 && size(concentration.spells) == 0
        changes:
          - { type: set, field: concentration.active, value: false }
      - { id: lift, kind: action, use: lift-spells, when: has(steps.lapse), params: { spells: flags.spells } }
