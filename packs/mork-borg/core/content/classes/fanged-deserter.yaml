id: classes.fanged-deserter
type: class
fields:
  strength: 3d6 + 2
  agility: 3d6 - 1
  presence: 3d6 - 1
  toughness: 3d6
  hitDie: 1d10
  omensDie: 1d2
  silver: 2d6
  weaponDie: 1d10
  armorDie: 1d4
effects:
  - { target: tests.agilityDr, op: add, value: 2 }
  - { target: powers.blocked, op: add, value: 1 }
actions:
  - use: bite
choices:
  - id: feature
    from:
      options:
        - { id: crumpled-monster-mask, grants: [{ item: class-features.crumpled-monster-mask }] }
        - { id: brown-scimitar, grants: [{ item: class-features.brown-scimitar }] }
        - { id: wizard-teeth, grants: [{ item: class-features.wizard-teeth }] }
        - { id: old-sigurds-sling, grants: [{ item: class-features.old-sigurds-sling }] }
        - { id: ancient-gore-hound, grants: [{ item: class-features.ancient-gore-hound }] }
        - { id: shoe-of-deaths-horse, grants: [{ item: class-features.shoe-of-deaths-horse }] }
