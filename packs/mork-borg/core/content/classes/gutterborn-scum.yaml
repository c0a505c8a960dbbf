id: classes.gutterborn-scum
type: class
fields:
  strength: 3d6 - 2
  agility: 3d6
  presence: 3d6
  toughness: 3d6
  hitDie: 1d6
  omensDie: 1d2
  silver: 1d6
  weaponDie: 1d6
  armorDie: 1d2
  getsBetter: true
effects:
  - { target: tests.agilityDr, op: add, value: -2 }
  - { target: tests.defenseDr, op: add, value: -2 }
  - { target: tests.presenceDr, op: add, value: -2 }
actions:
  - id: get-better-part
    listed: false
    steps:
      - id: specialty
        kind: roll
        when: size(picksOf('feature')) == 1
        tags: [advancement]
        parts: [{ dice: 1d5 }]
      - id: learn
        kind: changes
        when: has(steps.specialty)
        changes:
          - type: choose
            path: { entry: self, choice: [feature] }
            option: >-
              filterList(['cowards-jab', 'filthy-fingersmith', 'abominable-gob-lobber', 'escaping-fate',
              'excretal-stealth', 'dodging-death'], !(x in picksOf('feature')))[steps.specialty.total - 1]
choices:
  - id: feature
    pick: { min: 1, max: 2 }
    from:
      options:
        - { id: cowards-jab, grants: [{ item: class-features.cowards-jab }] }
        - { id: filthy-fingersmith, grants: [{ item: class-features.filthy-fingersmith }] }
        - { id: abominable-gob-lobber, grants: [{ item: class-features.abominable-gob-lobber }] }
        - { id: escaping-fate, grants: [{ item: class-features.escaping-fate }] }
        - { id: excretal-stealth, grants: [{ item: class-features.excretal-stealth }] }
        - { id: dodging-death, grants: [{ item: class-features.dodging-death }] }
