id: classes.wretched-royalty
type: class
fields:
  strength: 3d6
  agility: 3d6
  presence: 3d6
  toughness: 3d6
  hitDie: 1d6
  omensDie: 1d2
  silver: 4d6
  weaponDie: 1d8
  armorDie: 1d3
choices:
  - id: feature
    pick: 2
    from:
      options:
        - id: blade-of-your-ancestors
          grants: [{ item: class-features.blade-of-your-ancestors }]
        - { id: poltroon, grants: [{ item: class-features.poltroon }] }
        - { id: barbarister, grants: [{ item: class-features.barbarister }] }
        - { id: hamfund, grants: [{ item: class-features.hamfund }] }
        - { id: snake-skin-gift, grants: [{ item: class-features.snake-skin-gift }] }
        - id: horn-of-the-schleswig-lords
          grants: [{ item: class-features.horn-of-the-schleswig-lords }]
