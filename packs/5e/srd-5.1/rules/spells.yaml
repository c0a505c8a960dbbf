families:
  rank: [1, 2, 3, 4, 5, 6, 7, 8, 9]

fields:
  # Casting classes add to this: their whole level, or half of it.
  spellcasting.casterLevel: { type: integer, max: 20 }
  # Each list holds the caster levels at which one more slot arrives.
  spellSlots.level1.max:
    { type: integer, formula: 'countList([1, 1, 2, 3], x <= spellcasting.casterLevel)' }
  spellSlots.level2.max:
    { type: integer, formula: 'countList([3, 3, 4], x <= spellcasting.casterLevel)' }
  spellSlots.level3.max:
    { type: integer, formula: 'countList([5, 5, 6], x <= spellcasting.casterLevel)' }
  spellSlots.level4.max:
    { type: integer, formula: 'countList([7, 8, 9], x <= spellcasting.casterLevel)' }
  spellSlots.level5.max:
    { type: integer, formula: 'countList([9, 10, 18], x <= spellcasting.casterLevel)' }
  spellSlots.level6.max:
    { type: integer, formula: 'countList([11, 19], x <= spellcasting.casterLevel)' }
  spellSlots.level7.max:
    { type: integer, formula: 'countList([13, 20], x <= spellcasting.casterLevel)' }
  spellSlots.level8.max:
    { type: integer, formula: 'countList([15], x <= spellcasting.casterLevel)' }
  spellSlots.level9.max:
    { type: integer, formula: 'countList([17], x <= spellcasting.casterLevel)' }
  'spellSlots.level{rank}.used':
    { type: integer, input: true, default: 0, min: 0, max: 'spellSlots.level{rank}.max' }
  pactSlots.max: { type: integer }
  pactSlots.level: { type: integer }
  pactSlots.used: { type: integer, input: true, default: 0, min: 0, max: pactSlots.max }
  concentration.active: { type: boolean, input: true, default: false }

contentTypes:
  spell:
    texts: [material, trigger]
    fields:
      level: { type: integer, required: true, min: 0, max: 9 }
      school:
        type: enum
        required: true
        values:
          [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy,
           transmutation]
      classes: { type: set, of: string, default: [] }
      castingTime:
        type: enum
        default: action
        values:
          [action, bonus-action, reaction, 1-minute, 10-minutes, 1-hour, 8-hours, 12-hours,
           24-hours]
      rangeKind:
        type: enum
        default: self
        values:
          [self, touch, ranged, sight, unlimited, special]
      range: { type: integer, min: 0 }
      durationUnit:
        type: enum
        default: instantaneous
        values:
          [instantaneous, round, minute, hour, day, until-dispelled, special]
      durationAmount: { type: integer, default: 1, min: 0 }
      areaShape: { type: enum, values: [cone, cube, cylinder, line, sphere] }
      areaSize: { type: integer, min: 0 }
      attack: { type: enum, values: [melee, ranged] }
      save: { type: enum, values: [str, dex, con, int, wis, cha] }
      saveEffect: { type: enum, values: [half, none] }
      condition: { type: id, of: condition }
      damageType:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      damage2Type:
        type: enum
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      damage: { type: dice }
      damage2: { type: dice }
      heal: { type: dice }
      damageBonus: { type: integer, default: 0 }
      healBonus: { type: integer, default: 0 }
      maxHp: { type: integer, default: 0 }
      upcastMaxHp: { type: integer, default: 0 }
      upcastDice: { type: integer, default: 0 }
      upcast2Dice: { type: integer, default: 0 }
      upcastBonus: { type: integer, default: 0 }
      upcastHealDice: { type: integer, default: 0 }
      upcastHealBonus: { type: integer, default: 0 }
      upcastEvery: { type: integer, default: 1, min: 1 }
      ritual: { type: boolean, default: false }
      concentration: { type: boolean, default: false }
      verbal: { type: boolean, default: false }
      somatic: { type: boolean, default: false }
      material: { type: boolean, default: false }
      applied: { type: boolean, default: false }
      damageAddsMod: { type: boolean, default: false }
      healAddsMod: { type: boolean, default: false }
      cantripScaling: { type: boolean, default: false }
    state:
      castSlot: { type: integer, default: 0, min: 0, max: 9 }
    effects:
      - id: max-hp
        target: hp.max
        op: add
        value: item.maxHp + item.upcastMaxHp * max(0, self.castSlot - item.level)
        when: item.maxHp != 0
        stackKey: source
        scope: applied

  storedSpell:
    state:
      slot: { type: integer, default: 1, min: 1, max: 9 }
      dc: { type: integer, default: 0 }
      attack: { type: integer, default: 0 }
      mod: { type: integer, default: 0 }
      storedIn: { type: string, default: '' }

followUps:
  - id: concentration
    on: { field: hp.current, tags: [damage], once: true }
    when: change.taken < 0 && concentration.active
    required: true
    action: concentration-check
    params: { damage: round(abs(change.taken)) }

actions:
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
      - id: lose
        kind: changes
        when: steps.save.result == 'failure'
        changes:
          - { type: set, field: concentration.active, value: false }
      - { id: done, kind: outcome, result: steps.save.result, data: { total: steps.save.data.total } }
