id: classes.classless
type: class
fields:
  strength: 3d6
  agility: 3d6
  presence: 3d6
  toughness: 3d6
  hitDie: 1d8
  omensDie: 1d2
  silver: 2d6
  weaponDie: 1d10
  armorDie: 1d4
  scrollWeaponDie: 1d6
  scrollArmorDie: 1d2
  bestOf: 2
