# Content adds 1 to one of these fields to offer its choice.
fields:
  items.bane: { type: integer }
  items.bySight: { type: integer }
  items.climbing: { type: integer }
  items.closeUp: { type: integer }
  items.demon: { type: integer }
  items.dragonSave: { type: integer }
  items.dwarves: { type: integer }
  items.forcing: { type: integer }
  items.gasSave: { type: integer }
  items.hurled: { type: integer }
  items.linkedElemental: { type: integer }
  items.moveSilently: { type: integer }
  items.snareMissile: { type: integer }
  items.spellSave: { type: integer }
  items.sphereControl: { type: integer }
  items.swornEnemy: { type: integer }
  # How many of the sources of `spellSave` work only against spells with one target.
  items.spellTurning: { type: integer }

situational:
  - id: spellSave
    type: enum
    values: [none, spell, only-you]
    default: none
    rolls: [save]
    available: items.spellSave > 0
    effects:
      - target: { rolls: [save] }
        op: rollModifier
        value: { kind: advantage }
        when: situational.spellSave == 'only-you' || items.spellSave > items.spellTurning
  - id: gasSave
    type: boolean
    default: false
    rolls: [save]
    available: items.gasSave > 0
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }
  - id: dragonSave
    type: boolean
    default: false
    rolls: [save]
    available: items.dragonSave > 0
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }
  - id: bySight
    type: boolean
    default: false
    rolls: [skill.perception]
    available: items.bySight > 0
    effects:
      - { target: { rolls: [skill.perception] }, op: rollModifier, value: { kind: advantage } }
  - id: closeUp
    type: boolean
    default: false
    rolls: [skill.investigation]
    available: items.closeUp > 0
    effects:
      - { target: { rolls: [skill.investigation] }, op: rollModifier, value: { kind: advantage } }
  - id: moveSilently
    type: boolean
    default: false
    rolls: [skill.stealth]
    available: items.moveSilently > 0
    effects:
      - { target: { rolls: [skill.stealth] }, op: rollModifier, value: { kind: advantage } }
  - id: dwarves
    type: boolean
    default: false
    rolls: [skill.persuasion]
    available: items.dwarves > 0
    effects:
      - { target: { rolls: [skill.persuasion] }, op: rollModifier, value: { kind: advantage } }
  - id: linkedElemental
    type: boolean
    default: false
    rolls: [attack]
    available: items.linkedElemental > 0
    effects:
      - { target: { rolls: [attack] }, op: rollModifier, value: { kind: advantage } }
  - id: snareMissile
    type: boolean
    default: false
    available: items.snareMissile > 0
    effects:
      - target: { incoming: { fields: [hp.current], tags: [damage] } }
        op: add
        value: 1d10 + abilities.dex.mod
      - { target: { incoming: { fields: [hp.current], tags: [damage] } }, op: atMost, value: 0 }
    incoming: { fields: [hp.current], tags: [ranged, entered] }
  # The effects for the rest sit on the items.
  - id: targetType
    type: enum
    values:
      [unknown, aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant,
      humanoid, monstrosity, ooze, plant, undead]
    default: unknown
    rolls: [attack]
    available: items.bane > 0
  - id: swornEnemy
    type: boolean
    default: false
    rolls: [attack]
    available: items.swornEnemy > 0
  - { id: hurled, type: boolean, default: false, rolls: [attack], available: items.hurled > 0 }
  - { id: demon, type: boolean, default: false, rolls: [attack, save], available: items.demon > 0 }
  - id: climbing
    type: enum
    values: [neither, climbing, swimming]
    default: neither
    rolls: [skill.athletics]
    available: items.climbing > 0
  - { id: forcing, type: boolean, default: false, rolls: [check.str], available: items.forcing > 0 }
  - id: sphereControl
    type: boolean
    default: false
    rolls: [skill.arcana]
    available: items.sphereControl > 0
