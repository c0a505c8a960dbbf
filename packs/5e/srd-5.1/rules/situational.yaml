fields:
  items.poisonSave: { type: integer }

situational:
  - id: advantage
    type: boolean
    default: false
    rolls: [d20-test]
    effects:
      - { target: { rolls: [d20-test] }, op: rollModifier, value: { kind: advantage } }
  - id: disadvantage
    type: boolean
    default: false
    rolls: [d20-test]
    effects:
      - { target: { rolls: [d20-test] }, op: rollModifier, value: { kind: disadvantage } }
  - id: bonus
    type: integer
    default: 0
    rolls: [d20-test]
    effects:
      - { target: { rolls: [d20-test] }, op: add, value: situational.bonus }
  - id: bardicInspiration
    type: enum
    values: [none, d6, d8, d10, d12]
    default: none
    rolls: [d20-test]
    effects:
      - target: { rolls: [d20-test] }
        op: add
        value: >-
          (racial.lucky ? [1d6ro0, 1d8ro0, 1d10ro0, 1d12ro0] : [1d6, 1d8, 1d10, 1d12])[
          indexOf(['d6', 'd8', 'd10', 'd12'], situational.bardicInspiration)]
  # Usually a melee attack is from within 5 feet, and a ranged one from farther off.
  - { id: targetDistance, type: enum, values: [usual, near, far], default: usual, rolls: [attack] }
  - id: longRange
    type: boolean
    default: false
    rolls: [attack.ranged]
    effects:
      - { target: { rolls: [attack.ranged] }, op: rollModifier, value: { kind: disadvantage } }
  # The target's cover for an attack, which the bands add to its armor class, and your own for a save.
  - id: cover
    type: enum
    values: [none, half, three-quarters]
    default: none
    rolls: [attack, save.dex]
    effects:
      - { target: { rolls: [save.dex] }, op: add, value: "situational.cover == 'half' ? 2 : 5" }
  - id: attackAbility
    type: enum
    values: [better, str, dex]
    default: better
    rolls: [finesse]
  - id: otherHand
    type: enum
    values: [as-equipped, no-weapon, weapon]
    default: as-equipped
    rolls: [one-handed]
    available: '@fighting-styles.dueling in fightingStyles.held'
  - id: poisonSave
    type: boolean
    default: false
    rolls: [save]
    available: items.poisonSave > 0
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }
  - id: charmSave
    type: boolean
    default: false
    rolls: [save]
    available: items.charmSave > 0
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }
  - id: frightSave
    type: boolean
    default: false
    rolls: [save]
    available: items.frightSave > 0
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }

  # The effects for these sit on the features, so that a roll names the feature as their source.
  - id: recklessAttack
    type: boolean
    default: false
    rolls: [attack.melee]
    available: barbarian.recklessAttack
  - id: dangerSense
    type: boolean
    default: false
    rolls: [save.dex]
    available: barbarian.dangerSense
  - id: unseenDanger
    type: boolean
    default: false
    rolls: [danger]
    available: barbarian.dangerSense
  - id: stonecunning
    type: boolean
    default: false
    rolls: [skill.history]
    available: racial.stonecunning
  - id: sneakAttack
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: sneakAttack.dice > 0
  - id: divineStrike
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: divineStrike.dice > 0
  - id: unholyTarget
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: paladin.divineSmite
  - id: colossusSlayer
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: hunter.colossusSlayer
  - id: foeSlayerAttack
    type: boolean
    default: false
    rolls: [attack]
    available: ranger.foeSlayer
  - id: foeSlayerDamage
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: ranger.foeSlayer
  - id: favoredEnemy
    type: boolean
    default: false
    rolls: [skill.survival, check.int]
    available: ranger.favoredEnemy
  - id: favoredTerrain
    type: boolean
    default: false
    rolls: [check.int, check.wis]
    available: ranger.naturalExplorer
  - id: landsStride
    type: boolean
    default: false
    rolls: [save]
    available: movement.landsStride
  - id: supremeSneak
    type: boolean
    default: false
    rolls: [skill.stealth]
    available: rogue.supremeSneak
  - id: withDragons
    type: boolean
    default: false
    rolls: [check.cha]
    available: sorcery.dragonAncestor
  - id: empoweredSpell
    type: boolean
    default: false
    rolls: [damage.spell]
    available: sorcery.empowered && sorcery.left > 0
  - id: overchannel
    type: boolean
    default: false
    rolls: [damage.spell]
    available: spellcasting.overchannel
  - id: artificersLore
    type: boolean
    default: false
    rolls: [skill.history]
    available: racial.artificersLore
  - id: gnomeCunning
    type: boolean
    default: false
    rolls: [save.int, save.wis, save.cha]
    available: racial.gnomeCunning
  - id: grappling
    type: boolean
    default: false
    rolls: [attack]
    available: feats.grappler
  - id: needsSight
    type: boolean
    default: false
    rolls: [check]
    available: conditions.sightRot

  # Damage that the player enters doesn't say where it came from, so both are offered for it.
  - id: uncannyDodge
    type: boolean
    default: false
    incoming: { fields: [hp.current], tags: [attack, entered] }
    available: combat.uncannyDodge
    effects:
      - { target: { incoming: { fields: [hp.current], tags: [damage] } }, op: multiply, value: 0.5 }
  - id: evasion
    type: boolean
    default: false
    incoming: { fields: [hp.current], tags: [entered] }
    available: combat.evasion
    effects:
      - { target: { incoming: { fields: [hp.current], tags: [damage] } }, op: multiply, value: 0.5 }
