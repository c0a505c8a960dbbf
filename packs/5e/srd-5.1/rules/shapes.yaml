# Another creature's form is one copy, `shape`, which keeps the character's own hit points. Meanwhile
# `hp.current` is the form's, and may go below 0 by as much as is kept. So damage from any source
# carries over by itself, and from 0 down the sheet adds back what was kept.
fields:
  # A form that has ended is still held until changing back has returned the gear.
  shape.held: { type: boolean }
  shape.active: { type: boolean }
  shape.ended: { type: boolean }
  shape.source: { type: string }
  shape.creature: { type: set, of: monster }
  shape.hp: { type: integer }
  shape.keptHp: { type: integer }
  shape.keptMax: { type: integer }
  shape.proficiency: { type: integer }
  shape.speaks: { type: boolean }
  'shape.scores.{ability}': { type: integer }
  shape.saves: { type: set, of: tag }
  shape.skills: { type: set, of: tag }
  shape.expertise: { type: set, of: tag }
  shape.immune: { type: set, of: condition }
  # Whether the stat block takes the place of the character's training and features too.
  shape.replaces:
    type: boolean
    formula: >-
      shape.active && shape.source in [@spells.polymorph, @spells.true-polymorph, @spells.animal-shapes]
  shape.spells:
    type: set
    of: spell
    formula: >-
      filterList([@spells.polymorph, @spells.true-polymorph, @spells.animal-shapes,
      @spells.shapechange], x in spells.lasting)
  # The character's own hit points, whatever the form.
  hp.ownMax: { type: integer, formula: 'shape.active ? shape.keptMax : hp.max' }
  hp.total: { type: integer, formula: 'hp.current + (shape.active ? shape.keptHp : 0)' }

contentTypes:
  shape:
    copies: { max: 1 }
    state:
      over: { type: boolean, default: false }
      source: { type: string, default: '' }
      ownMind: { type: boolean, default: true }
      keptHp: { type: integer, default: 0, min: 0 }
      keptMax: { type: integer, default: 0, min: 0 }
      # An immunity can read only what is saved.
      immune: { type: set, of: condition, default: [] }
      # The copies that were equipped, and have melded into the form.
      gear: { type: set, of: string, default: [] }

followUps:
  - id: shape-ended
    while: >-
      shape.held && (!shape.active || life.dead
      || (shape.source == @features.druid.wild-shape
      ? !wildShape.active || @conditions.unconscious in conditions.active
      : !(shape.source in shape.spells)))
    required: true
    action: end-shape
  - id: shape-owed
    while: size(shape.spells) > 0 && !(shape.source in shape.spells)
    required: true
    action: choose-shape

actions:
  - id: choose-shape
    tags: [shape-action]
    available: >-
      size(shape.spells) > 0 && hp.current > 0 && (!(shape.source in shape.spells)
      || shape.active && shape.source in [@spells.animal-shapes, @spells.shapechange])
    steps:
      - id: limit
        kind: branch
        sheet: proposed
        cases:
          - when: true
            flags:
              spell: (filterList(shape.spells, x != shape.source) + shape.spells)[0]
              limit: 'level.total > 0 ? level.total : challenge.rating'
              most: >-
                flags.spell == @spells.shapechange && shape.active && shape.source == flags.spell
                ? hp.current : 0
      - id: creature
        kind: choice
        options:
          content:
            type: monster
            where: >-
              flags.spell == @spells.animal-shapes
              ? item.creatureType == 'beast' && item.challenge <= 4
                && !(item.size in ['huge', 'gargantuan'])
              : item.challenge <= flags.limit
                && (flags.spell != @spells.polymorph || item.creatureType == 'beast')
                && (flags.spell != @spells.shapechange || !(item.creatureType in ['construct', 'undead']))
      - id: change
        kind: action
        when: has(steps.creature)
        use: take-shape
        params:
          creature: steps.creature.picked
          source: flags.spell
          ownMind: flags.spell in [@spells.animal-shapes, @spells.shapechange]
          most: 'flags.most > 0 ? flags.most : null'

  - id: end-shape
    tags: [shape-action]
    available: shape.held
    steps:
      - { id: before, kind: branch, cases: [{ when: true, flags: { source: shape.source } }] }
      # Animal Shapes goes on for the caster's other targets.
      - id: spell
        kind: changes
        when: shape.source in shape.spells
        changes:
          - type: set
            when: shape.source in concentration.spells && shape.source != @spells.animal-shapes
            field: concentration.active
            value: false
          - type: toggleEffect
            when: shape.source == @spells.animal-shapes
            applied: { where: "item.id == @spells.animal-shapes && self.id == 'concentration'" }
            active: false
          - type: removeEffect
            applied:
              where: >-
                item.id == flags.source && (item.id != @spells.animal-shapes || self.id != 'concentration')
      - { id: leave, kind: action, use: leave-shape }

  - id: take-shape
    available: false
    params:
      creature: { type: id, of: monster }
      source: { type: string }
      ownMind: { type: boolean, default: true }
      # The most hit points that the form may start with.
      most: { type: integer, optional: true }
    steps:
      - { id: leave, kind: action, use: leave-shape }
      - id: enter
        kind: changes
        sheet: proposed
        changes:
          - type: addItem
            entry:
              id: shape
              item: '@shapes.shape'
              state:
                source: params.source
                ownMind: params.ownMind
                keptHp: hp.current
                keptMax: hp.max
                gear: mapList(filterList(character.inventory, x.equipped), x.id)
              choices: { creature: [{ option: { formula: params.creature } }] }
          - type: equip
            forEach: filterList(character.inventory, x.equipped)
            entry: { formula: x.id }
            equipped: false
      - id: fill
        kind: changes
        sheet: proposed
        changes:
          - type: set
            field: hp.current
            value: 'has(params.most) ? min(params.most, hp.max) : hp.max'
          - { type: setState, entry: shape, key: immune, value: shape.immune, when: size(shape.immune) > 0 }

  - id: leave-shape
    available: false
    steps:
      - id: before
        kind: branch
        sheet: proposed
        cases:
          - when: true
            flags:
              held: "filterList(character.features, x.type == 'shape')"
              hp: 'shape.ended || shape.keptHp == 0 ? hp.current : shape.keptHp'
      - id: leave
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: wildShape.active, value: false, when: wildShape.active }
          - { type: removeItem, forEach: flags.held, entry: { formula: x.id } }
          - type: equip
            forEach: 'size(flags.held) > 0 ? flags.held[0].state.gear : []'
            when: countCopies(copy.id == x) > 0
            entry: { formula: x }
            equipped: true
      - id: restore
        kind: changes
        sheet: proposed
        when: size(flags.held) > 0
        changes:
          - { type: set, field: hp.current, value: 'min(flags.hp, hp.max)' }

display:
  groups:
    - id: shape
      priority: 3
      kind: content
      showWhen: shape.held
      members: { type: shape }
    - id: shape-actions
      priority: 3
      kind: actions
      label: groups.shape.label
      members: { type: action, where: "'shape-action' in item.tags" }
  fields:
    shape.keptHp: { groups: [status], priority: 0, showWhen: shape.active }
    shape.creature: { groups: [status], priority: 0, showWhen: shape.active }
    shape.held: { hidden: true }
    shape.active: { hidden: true }
    shape.ended: { hidden: true }
    shape.source: { hidden: true }
    shape.hp: { hidden: true }
    'shape.scores.{ability}': { hidden: true }
    shape.saves: { hidden: true }
    shape.skills: { hidden: true }
    shape.expertise: { hidden: true }
    shape.immune: { hidden: true }
    shape.keptMax: { hidden: true }
    shape.proficiency: { hidden: true }
    shape.speaks: { hidden: true }
    shape.replaces: { hidden: true }
    shape.spells: { hidden: true }
    hp.ownMax: { hidden: true }
    hp.total: { hidden: true }
  types:
    shape:
      quantity: { hidden: true }
      state:
        over: { hidden: true }
        source: { hidden: true }
        ownMind: { hidden: true }
        keptHp: { hidden: true }
        keptMax: { hidden: true }
        immune: { hidden: true }
        gear: { hidden: true }
