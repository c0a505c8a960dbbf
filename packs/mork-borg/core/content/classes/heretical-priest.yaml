id: classes.heretical-priest
type: class
fields:
  strength: 3d6 - 2
  agility: 3d6
  presence: 3d6 + 2
  toughness: 3d6
  hitDie: 1d8
  omensDie: 1d4
  silver: 3d6
  weaponDie: 1d8
  armorDie: 1d4
effects:
  - { target: powers.armorLimit, op: add, value: 1 }
choices:
  - id: feature
    from:
      options:
        - { id: sacred-shepherds-crook, grants: [{ item: class-features.sacred-shepherds-crook }] }
        - { id: stolen-mitre, grants: [{ item: class-features.stolen-mitre }] }
        - { id: list-of-sins, grants: [{ item: class-features.list-of-sins }] }
        - id: blasphemous-nechrubel-bible
          grants: [{ item: class-features.blasphemous-nechrubel-bible }]
        - { id: stones-of-thel-emas, grants: [{ item: class-features.stones-of-thel-emas }] }
        - { id: crucifix, grants: [{ item: class-features.crucifix }] }
