fields:
  level.total: { type: integer, formula: "sumCopies(copy.state.level, copy.type == 'class')" }
  classes.held: { type: set, of: class }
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
  rage.effective: { type: boolean, formula: "rage.active && !('heavy' in equipment.tags)" }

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
    state:
      level: { type: integer, default: 1, min: 1, max: 20 }
      startingClass: { type: boolean, default: false }
      hitDiceSpent: { type: integer, default: 0, min: 0 }
    effects:
      - { id: held, target: classes.held, op: grant, value: { formula: item.id } }
    actions:
      - use: spend-hit-die
  subclass:
    copies: { max: 0 }
    fields:
      class: { type: id, of: class, required: true }
  feature: {}
  feat: {}
  fightingStyle:
    copies: { max: 0 }
  improvement:
    copies: { max: 0 }
  invocation:
    copies: { max: 0 }
  pactBoon:
    copies: { max: 0 }

effects:
  - id: qualifies-for-barbarian
    target: multiclass.qualified
    op: grant
    value: { item: classes.barbarian }
    when: abilities.str.score >= 13
  - id: qualifies-for-fighter
    target: multiclass.qualified
    op: grant
    value: { item: classes.fighter }
    when: max(abilities.str.score, abilities.dex.score) >= 13
