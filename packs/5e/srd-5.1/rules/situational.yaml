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
          [1d6, 1d8, 1d10, 1d12][indexOf(['d6', 'd8', 'd10', 'd12'], situational.bardicInspiration)]
  - id: poisonSave
    type: boolean
    default: false
    rolls: [save]
    available: items.poisonSave > 0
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
  - id: stonecunning
    type: boolean
    default: false
    rolls: [skill.history]
    available: racial.stonecunning
