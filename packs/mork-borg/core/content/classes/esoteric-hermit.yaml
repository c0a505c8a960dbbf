id: classes.esoteric-hermit
type: class
fields:
  strength: 3d6 - 2
  agility: 3d6
  presence: 3d6 + 2
  toughness: 3d6
  hitDie: 1d4
  omensDie: 1d4
  silver: 1d6
  weaponDie: 1d4
  armorDie: 1d2
  startingScroll: true
choices:
  - id: feature
    from:
      options:
        - { id: master-of-fate, grants: [{ item: class-features.master-of-fate }] }
        - { id: book-of-boiling-blood, grants: [{ item: class-features.book-of-boiling-blood }] }
        - { id: speaker-of-truths, grants: [{ item: class-features.speaker-of-truths }] }
        - id: initiate-of-the-invisible-college
          grants: [{ item: class-features.initiate-of-the-invisible-college }]
        - { id: bard-of-the-undying, grants: [{ item: class-features.bard-of-the-undying }] }
        - { id: hawk-as-weapon, grants: [{ item: class-features.hawk-as-weapon }] }
