id: classes.occult-herbmaster
type: class
fields:
  strength: 3d6 - 2
  agility: 3d6
  presence: 3d6
  toughness: 3d6 + 2
  hitDie: 1d6
  omensDie: 1d2
  silver: 2d6
  weaponDie: 1d6
  armorDie: 1d2
  brews: true
actions:
  - use: brew
