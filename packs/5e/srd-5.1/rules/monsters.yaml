# A stat block is one `monster` item. When a monster is made, its numbers are copied into the
# character's inputs and its traits and actions become copies, for the game master to change.
tags: [monster-action, legendary, shape, shape-action]

fields:
  # It is 0 until the stat block is copied. Until then the item lends what it has, as it does to a form.
  combat.printedAc: { type: integer, input: true, default: 0, min: 0 }
  monster.lent: { type: boolean, formula: 'combat.printedAc == 0 && !shape.active' }
  challenge.xp: { type: integer, input: true, default: 0, min: 0 }
  challenge.usualXp:
    type: integer
    formula: >-
      challenge.rating == 0 ? 10 : challenge.rating < 1 ? round(challenge.rating * 200)
      : [200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
      15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000,
      135000, 155000][floor(challenge.rating) - 1]
  creature.form: { type: string }
  combat.hover: { type: boolean }
  senses.telepathy: { type: integer, input: true, default: 0, min: 0 }
  # Read-only twins, for the play sheet.
  monster.challenge: { type: decimal, formula: challenge.rating }
  monster.form:
    type: enum
    values: [humanoid, hybrid, bear, boar, rat, tiger, wolf, vampire, bat, mist]
    formula: "creature.form == '' ? 'humanoid' : creature.form"
  monster.magicWeapons: { type: boolean }
  # The attacks that a Multiattack can use.
  monster.attacks: { type: set, of: monsterAction }
  # Each innate spell's copy, joined to its pick, so that the sheet can say which spell it counts.
  monster.innate: { type: set, of: string }

effects:
  - id: usual-xp
    target: challenge.xp
    op: set
    value: challenge.usualXp
    when: combat.printedAc == 0
  - id: printed-ac
    target: combat.ac
    op: set
    value: combat.printedAc
    when: combat.printedAc > 0 && !sheet.monster && !shape.active

contentTypes:
  monster:
    copies: { max: 1 }
    texts: [armor, languages]
    fields:
      challenge: { type: decimal, required: true, min: 0, max: 30 }
      creatureType:
        type: enum
        required: true
        values:
          [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
           monstrosity, ooze, plant, undead]
      size: { type: enum, default: medium, values: [tiny, small, medium, large, huge, gargantuan] }
      alignment:
        type: enum
        default: unaligned
        values:
          [lawful-good, neutral-good, chaotic-good, lawful-neutral, neutral, chaotic-neutral,
           lawful-evil, neutral-evil, chaotic-evil, unaligned, any, any-chaotic, any-evil,
           any-non-good, any-non-lawful, neutral-good-or-evil]
      ac: { type: integer, required: true, min: 0 }
      hp: { type: integer, required: true, min: 1 }
      hitDice: { type: dice }
      str: { type: integer, default: 10, min: 1, max: 30 }
      dex: { type: integer, default: 10, min: 1, max: 30 }
      con: { type: integer, default: 10, min: 1, max: 30 }
      int: { type: integer, default: 10, min: 1, max: 30 }
      wis: { type: integer, default: 10, min: 1, max: 30 }
      cha: { type: integer, default: 10, min: 1, max: 30 }
      speed: { type: integer, default: 30, min: 0 }
      burrow: { type: integer, min: 0 }
      climb: { type: integer, min: 0 }
      fly: { type: integer, min: 0 }
      swim: { type: integer, min: 0 }
      hover: { type: boolean, default: false }
      blindsight: { type: integer, min: 0 }
      darkvision: { type: integer, min: 0 }
      tremorsense: { type: integer, min: 0 }
      truesight: { type: integer, min: 0 }
      telepathy: { type: integer, min: 0 }
      saves:
        type: set
        of: tag
        default: []
        members: { under: [save], except: [save.death, save.concentration] }
      skills: { type: set, of: tag, default: [], members: { under: [skill] } }
      expertise: { type: set, of: tag, default: [], members: { under: [skill] } }
      resistances:
        type: set
        of: tag
        default: []
        members:
          under: [damage]
          except: [damage.weapon, damage.spell]
          tags:
            [spell, nonmagical, nonmagical-unsilvered, nonmagical-not-adamantine,
             piercing-slashing-not-adamantine, piercing-magic-weapon-by-good]
      immunities:
        type: set
        of: tag
        default: []
        members:
          under: [damage]
          except: [damage.weapon, damage.spell]
          tags:
            [spell, nonmagical, nonmagical-unsilvered, nonmagical-not-adamantine,
             piercing-slashing-not-adamantine, piercing-magic-weapon-by-good]
      vulnerabilities:
        type: set
        of: tag
        default: []
        members:
          under: [damage]
          except: [damage.weapon, damage.spell]
          tags:
            [spell, nonmagical, nonmagical-unsilvered, nonmagical-not-adamantine,
             piercing-slashing-not-adamantine, piercing-magic-weapon-by-good]
      conditionImmunities: { type: set, of: condition, default: [] }
      exhaustionImmune: { type: boolean, default: false }
      languages: { type: set, of: language, default: [] }
      legendaryActions: { type: integer, min: 1 }
      actions: { type: list, of: monsterAction, unique: true, default: [] }
      spellcasting: { type: list, of: monsterSpellcasting, unique: true, default: [] }
      # The actions that have uses, which only a copy counts.
      limited: { type: set, of: monsterAction, default: [] }
      innateOnce: { type: set, of: spell, default: [] }
      innateTwice: { type: set, of: spell, default: [] }
      innateThrice: { type: set, of: spell, default: [] }
      # The options of its `form` choice, the true form first.
      forms: { type: set, of: string, default: [] }
    grants:
      - forEach: item.actions + item.spellcasting
        item: { formula: x }
        when: has(self.keptHp) || combat.printedAc == 0 && countCopies(copy.item == x) == 0
      - forEach: item.limited
        item: { formula: x }
        when: (has(self.keptHp) || combat.printedAc == 0) && countCopies(copy.item == x) == 0
    effects:
      # A form has its copy's `keptHp`, and stands in for the creature's own stat block.
      - id: ac
        target: combat.ac
        op: set
        value: 'shape.active || monster.lent ? item.ac : combat.printedAc'
        when: has(self.keptHp) == shape.active
      - target: combat.burrowSpeed
        op: set
        value: item.burrow
        when: has(item.burrow) && has(self.keptHp) == shape.active
      - target: combat.climbSpeed
        op: set
        value: item.climb
        when: has(item.climb) && has(self.keptHp) == shape.active
      - target: combat.flySpeed
        op: set
        value: item.fly
        when: has(item.fly) && has(self.keptHp) == shape.active
      - target: combat.swimSpeed
        op: set
        value: item.swim
        when: has(item.swim) && has(self.keptHp) == shape.active
      - target: senses.blindsight
        op: set
        value: 'has(item.blindsight) ? item.blindsight : 0'
        when: has(self.keptHp) || monster.lent && has(item.blindsight)
      - target: senses.darkvision
        op: set
        value: 'has(item.darkvision) ? item.darkvision : 0'
        when: has(self.keptHp) || monster.lent && has(item.darkvision)
      - target: senses.tremorsense
        op: set
        value: 'has(item.tremorsense) ? item.tremorsense : 0'
        when: has(self.keptHp) || monster.lent && has(item.tremorsense)
      - target: senses.truesight
        op: set
        value: 'has(item.truesight) ? item.truesight : 0'
        when: has(self.keptHp) || monster.lent && has(item.truesight)
      - target: senses.telepathy
        op: set
        value: 'has(item.telepathy) ? item.telepathy : 0'
        when: has(self.keptHp) || monster.lent && has(item.telepathy)
      - { target: combat.hover, op: set, value: true, when: item.hover && has(self.keptHp) == shape.active }
      - { target: shape.hp, op: set, value: item.hp, when: has(self.keptHp) }
      - { target: shape.speaks, op: set, value: size(item.languages) > 0, when: has(self.keptHp) }
      - { target: shape.scores.str, op: set, value: item.str, when: has(self.keptHp) }
      - { target: shape.scores.dex, op: set, value: item.dex, when: has(self.keptHp) }
      - { target: shape.scores.con, op: set, value: item.con, when: has(self.keptHp) }
      - { target: shape.scores.int, op: set, value: item.int, when: has(self.keptHp) }
      - { target: shape.scores.wis, op: set, value: item.wis, when: has(self.keptHp) }
      - { target: shape.scores.cha, op: set, value: item.cha, when: has(self.keptHp) }
      - { target: shape.saves, op: set, value: item.saves, when: has(self.keptHp) }
      - { target: shape.skills, op: set, value: item.skills, when: has(self.keptHp) }
      - { target: shape.expertise, op: set, value: item.expertise, when: has(self.keptHp) }
      - { target: shape.immune, op: set, value: item.conditionImmunities, when: has(self.keptHp) }
      - { target: combat.speed, op: set, value: item.speed, when: has(self.keptHp) }
      - { target: creature.size, op: set, value: item.size, when: has(self.keptHp) }
      - { target: creature.type, op: set, value: item.creatureType, when: has(self.keptHp) }
      - target: shape.proficiency
        op: set
        value: max(2, 1 + ceil(item.challenge / 4))
        when: has(self.keptHp)
      - { target: conditions.exhaustionImmune, op: set, value: item.exhaustionImmune, when: has(self.keptHp) }
      - { target: damage.resistances, op: grant, value: { formula: item.resistances }, when: has(self.keptHp) }
      - target: damage.resistances
        op: set
        value: item.resistances
        when: has(self.keptHp) && shape.replaces && sheet.monster
      - { target: damage.immunities, op: grant, value: { formula: item.immunities }, when: has(self.keptHp) }
      - target: damage.immunities
        op: set
        value: item.immunities
        when: has(self.keptHp) && shape.replaces && sheet.monster
      - { target: damage.vulnerabilities, op: grant, value: { formula: item.vulnerabilities }, when: has(self.keptHp) }
      - target: damage.vulnerabilities
        op: set
        value: item.vulnerabilities
        when: has(self.keptHp) && shape.replaces && sheet.monster
      - target: legendary.actions
        op: set
        value: item.legendaryActions
        when: has(item.legendaryActions) && monster.lent
      - target: { steps: [turn-start, rest.short] }
        op: changes
        when: legendary.spent > 0
        value:
          changes:
            - { type: set, field: legendary.spent, value: 0 }
    actions:
      - use: monster-setup
      - use: change-form

  # Its spells are granted by each item, into `spells.monster` or `spells.monsterAtWill`.
  monsterSpellcasting:
    fields:
      ability: { type: enum, default: cha, values: [str, dex, con, int, wis, cha] }
      level: { type: integer, min: 1, max: 20 }
    effects:
      - { target: spellcasting.casters, op: grant, value: { formula: "'monster'" } }
      - { target: spellcasting.monster.ability, op: set, value: item.ability }
      - { target: spellcasting.monster.level, op: set, value: item.level, when: has(item.level) }
      - { target: spellcasting.casterLevel, op: add, value: item.level, when: has(item.level) }

creation:
  - { id: monster, action: create-monster, random: true }

actions:
  - id: create-monster
    tags: [basic]
    available: character.creating
    params:
      monster: { type: id, of: monster, optional: true }
      rollHitPoints: { type: boolean, default: false }
    steps:
      - id: monster
        kind: choice
        when: '!has(params.monster)'
        options: { content: { type: monster } }
        random: true
      - id: add
        kind: changes
        changes:
          - type: addItem
            entry: { id: monster, item: 'has(params.monster) ? params.monster : steps.monster.picked' }
      - id: setup
        kind: action
        sheet: proposed
        use: monster-setup
        entry: "'monster'"
        params: { rollHitPoints: params.rollHitPoints }
      - id: finish
        kind: changes
        changes:
          - { type: finishCreation }

  # Also offered for a stat block that was added by hand, or swapped for another.
  - id: monster-setup
    tags: [monster-action]
    available: >-
      character.creating || level.total == 0 && !shape.held && (hp.base == 1 && item.hp > 1
      || challenge.rating != item.challenge && abilities.str.base != item.str
      || size(item.actions) > 0 && countCopies(copy.item in item.actions) == 0)
    params:
      rollHitPoints: { type: boolean, default: false }
    steps:
      - id: hitPoints
        kind: roll
        when: params.rollHitPoints && has(item.hitDice)
        parts:
          - dice: item.hitDice
      # During creation, the stat block's own copy is still only proposed.
      - id: numbers
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: abilities.str.base, value: item.str }
          - { type: set, field: abilities.dex.base, value: item.dex }
          - { type: set, field: abilities.con.base, value: item.con }
          - { type: set, field: abilities.int.base, value: item.int }
          - { type: set, field: abilities.wis.base, value: item.wis }
          - { type: set, field: abilities.cha.base, value: item.cha }
          - { type: set, field: challenge.rating, value: item.challenge }
          - { type: set, field: creature.size, value: item.size }
          - { type: set, field: creature.type, value: item.creatureType }
          - { type: set, field: creature.alignment, value: item.alignment }
          - { type: set, field: combat.speed, value: item.speed }
          - { type: set, field: combat.printedAc, value: item.ac }
          - { type: set, field: senses.blindsight, value: 'has(item.blindsight) ? item.blindsight : 0' }
          - { type: set, field: senses.darkvision, value: 'has(item.darkvision) ? item.darkvision : 0' }
          - { type: set, field: senses.tremorsense, value: 'has(item.tremorsense) ? item.tremorsense : 0' }
          - { type: set, field: senses.truesight, value: 'has(item.truesight) ? item.truesight : 0' }
          - { type: set, field: senses.telepathy, value: 'has(item.telepathy) ? item.telepathy : 0' }
          - type: set
            field: legendary.actions
            value: 'has(item.legendaryActions) ? item.legendaryActions : 0'
          - type: set
            when: size(item.saves + proficiencies.saves) > 0
            field: proficiencies.saves
            value: item.saves
          - type: set
            when: size(item.skills + proficiencies.skills) > 0
            field: proficiencies.skills
            value: item.skills
          - type: set
            when: size(item.expertise + proficiencies.expertise) > 0
            field: proficiencies.expertise
            value: item.expertise
          - type: set
            when: size(item.languages + proficiencies.languages) > 0
            field: proficiencies.languages
            value: item.languages
          - type: set
            when: size(item.resistances + damage.resistances) > 0
            field: damage.resistances
            value: item.resistances
          - type: set
            when: size(item.immunities + damage.immunities) > 0
            field: damage.immunities
            value: item.immunities
          - type: set
            when: size(item.vulnerabilities + damage.vulnerabilities) > 0
            field: damage.vulnerabilities
            value: item.vulnerabilities
          - type: set
            when: size(item.conditionImmunities + conditions.immunities) > 0
            field: conditions.immunities
            value: item.conditionImmunities
          - type: set
            when: item.exhaustionImmune != conditions.exhaustionImmune
            field: conditions.exhaustionImmune
            value: item.exhaustionImmune
          - type: set
            field: hp.base
            value: 'has(steps.hitPoints) ? max(1, steps.hitPoints.total) : item.hp'
          - type: set
            field: hp.current
            value: 'has(steps.hitPoints) ? max(1, steps.hitPoints.total) : item.hp'
          - type: choose
            when: size(item.forms) > 0 && creature.form == ''
            path: { entry: self, choice: [form] }
            option: item.forms[0]
      - id: worth
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: challenge.xp, value: challenge.usualXp }
      - id: copies
        kind: changes
        changes:
          - type: removeItem
            when: countCopies(copy.type == 'monsterSpellcasting') > 0
            copies: { type: monsterSpellcasting }
          - type: removeItem
            when: countCopies(copy.type == 'monsterAction') > 0
            copies: { type: monsterAction }
          - { type: addItem, forEach: item.spellcasting + item.limited + item.actions, entry: { item: x } }
          - type: addItem
            forEach: item.innateThrice
            entry:
              item: '@monster-actions.innate-spell'
              state: { perDay: 3, usesLeft: 3 }
              choices: { spell: [{ option: { formula: x } }] }
          - type: addItem
            forEach: item.innateTwice
            entry:
              item: '@monster-actions.innate-spell'
              state: { perDay: 2, usesLeft: 2 }
              choices: { spell: [{ option: { formula: x } }] }
          - type: addItem
            forEach: item.innateOnce
            entry:
              item: '@monster-actions.innate-spell'
              state: { perDay: 1, usesLeft: 1 }
              choices: { spell: [{ option: { formula: x } }] }

  - id: change-form
    tags: [monster-action]
    available: size(item.forms) > 1 && !shape.active
    params:
      form:
        type: enum
        optional: true
        values: [humanoid, hybrid, bear, boar, rat, tiger, wolf, vampire, bat, mist]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: form
        kind: choice
        when: '!has(params.form)'
        options:
          - { id: humanoid, when: "'humanoid' in item.forms && creature.form != 'humanoid'" }
          - { id: hybrid, when: "'hybrid' in item.forms && creature.form != 'hybrid'" }
          - { id: bear, when: "'bear' in item.forms && creature.form != 'bear'" }
          - { id: boar, when: "'boar' in item.forms && creature.form != 'boar'" }
          - { id: rat, when: "'rat' in item.forms && creature.form != 'rat'" }
          - { id: tiger, when: "'tiger' in item.forms && creature.form != 'tiger'" }
          - { id: wolf, when: "'wolf' in item.forms && creature.form != 'wolf'" }
          - { id: vampire, when: "'vampire' in item.forms && creature.form != 'vampire'" }
          - { id: bat, when: "'bat' in item.forms && creature.form != 'bat'" }
          - { id: mist, when: "'mist' in item.forms && creature.form != 'mist'" }
      - id: change
        kind: changes
        changes:
          - { type: unchoose, when: "creature.form != ''", path: { entry: self, choice: [form] } }
          - type: choose
            path: { entry: self, choice: [form] }
            option: 'has(params.form) ? params.form : steps.form.picked'
