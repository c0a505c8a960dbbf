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
effects:
  - { target: tests.agilityDr, op: add, value: -2 }
  - { target: tests.defenseDr, op: add, value: -2 }
  - { target: tests.presenceDr, op: add, value: -2 }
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
