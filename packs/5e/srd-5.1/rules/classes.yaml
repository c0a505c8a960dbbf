fields:
  level.total: { type: integer, formula: "sumCopies(copy.state.level, copy.type == 'class')" }
  classes.held: { type: set, of: class }
  # Each class joined to its copy, so that a spell can tell whose it is.
  classes.copies: { type: set, of: string }
  fightingStyles.held: { type: set, of: fightingStyle }
  multiclass.qualified: { type: set, of: class }

  xp.current: { type: integer, input: true, default: 0, min: 0 }
  xp.nextLevel:
    type: integer
    formula: >-
      [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000,
      165000, 195000, 225000, 265000, 305000, 355000][min(level.total, 19)]
  xp.levelUp:
    type: boolean
    formula: level.total > 0 && level.total < 20 && xp.current >= xp.nextLevel

  # Features fill these in. What is spent is saved on the class's copy.
  actionSurge.uses: { type: integer }
  indomitable.uses: { type: integer }
  brutalCritical.dice: { type: integer }
  rage.uses: { type: integer }
  rage.damage: { type: integer }
  rage.unlimited: { type: boolean }
  barbarian.recklessAttack: { type: boolean }
  barbarian.dangerSense: { type: boolean }
  barbarian.retaliation: { type: boolean }
  racial.stonecunning: { type: boolean }
  rage.effective:
    type: boolean
    formula: >-
      rage.active && !('heavy' in equipment.tags) && !(@conditions.unconscious in conditions.active)

  rage.active: { type: boolean, input: true, default: false }
  rage.frenzied: { type: boolean, input: true, default: false }
  wildShape.active: { type: boolean, input: true, default: false }
  emptyBody.active: { type: boolean, input: true, default: false }
  tranquility.active: { type: boolean, input: true, default: false }
  sacredWeapon.active: { type: boolean, input: true, default: false }
  hideInPlainSight.active: { type: boolean, input: true, default: false }
  elementalAffinity.resistant: { type: boolean, input: true, default: false }
  dragonWings.active: { type: boolean, input: true, default: false }

contentTypes:
  class:
    copies: { perItem: 1 }
    fields:
      hitDie: { type: dice, required: true }
      keyAbility: { type: enum, values: [str, dex, con, int, wis, cha] }
      secondAbility: { type: enum, values: [str, dex, con, int, wis, cha] }
    state:
      level: { type: integer, default: 1, min: 1, max: 20 }
      startingClass: { type: boolean, default: false }
      hitDiceSpent: { type: integer, default: 0, min: 0 }
    effects:
      - { id: held, target: classes.held, op: grant, value: { formula: item.id } }
      - { id: copy, target: classes.copies, op: grant, value: { formula: "self.id + ' ' + item.id" } }
    actions:
      - use: spend-hit-die
  subclass:
    grantOnly: true
    copies: { max: 0 }
    fields:
      class: { type: id, of: class, required: true }
  feature: {}
  feat: {}
  fightingStyle:
    grantOnly: true
    copies: { max: 0 }
    effects:
      - { id: held, target: fightingStyles.held, op: grant, value: { formula: item.id } }
  improvement:
    grantOnly: true
    copies: { max: 0 }
  invocation:
    grantOnly: true
    copies: { max: 0 }
  metamagic:
    grantOnly: true
    copies: { max: 0 }
  hunterTactic:
    grantOnly: true
    copies: { max: 0 }
    fields:
      # The ranger level whose choice offers it.
      level: { type: integer, default: 3, min: 3, max: 15 }
  pactBoon:
    grantOnly: true
    copies: { max: 0 }

effects:
  - id: qualifies-for-barbarian
    target: multiclass.qualified
    op: grant
    value: { item: classes.barbarian }
    when: abilities.str.score >= 13
  - id: qualifies-for-bard
    target: multiclass.qualified
    op: grant
    value: { item: classes.bard }
    when: abilities.cha.score >= 13
  - id: qualifies-for-cleric
    target: multiclass.qualified
    op: grant
    value: { item: classes.cleric }
    when: abilities.wis.score >= 13
  - id: qualifies-for-druid
    target: multiclass.qualified
    op: grant
    value: { item: classes.druid }
    when: abilities.wis.score >= 13
  - id: qualifies-for-fighter
    target: multiclass.qualified
    op: grant
    value: { item: classes.fighter }
    when: max(abilities.str.score, abilities.dex.score) >= 13
  - id: qualifies-for-monk
    target: multiclass.qualified
    op: grant
    value: { item: classes.monk }
    when: min(abilities.dex.score, abilities.wis.score) >= 13
  - id: qualifies-for-paladin
    target: multiclass.qualified
    op: grant
    value: { item: classes.paladin }
    when: min(abilities.str.score, abilities.cha.score) >= 13
  - id: qualifies-for-ranger
    target: multiclass.qualified
    op: grant
    value: { item: classes.ranger }
    when: min(abilities.dex.score, abilities.wis.score) >= 13
  - id: qualifies-for-rogue
    target: multiclass.qualified
    op: grant
    value: { item: classes.rogue }
    when: abilities.dex.score >= 13
  - id: qualifies-for-sorcerer
    target: multiclass.qualified
    op: grant
    value: { item: classes.sorcerer }
    when: abilities.cha.score >= 13
  - id: qualifies-for-warlock
    target: multiclass.qualified
    op: grant
    value: { item: classes.warlock }
    when: abilities.cha.score >= 13
  - id: qualifies-for-wizard
    target: multiclass.qualified
    op: grant
    value: { item: classes.wizard }
    when: abilities.int.score >= 13
  # A homebrew class that names no key ability is open to everyone.
  - id: qualifies-for-others
    target: multiclass.qualified
    op: grant
    value: { query: { type: class, where: '!has(item.keyAbility)' } }
