id: monsters.awakened-shrub
type: monster
fields:
  challenge: 0
  creatureType: plant
  size: small
  ac: 9
  hp: 10
  hitDice: 3d6
  str: 3
  dex: 8
  con: 11
  int: 10
  wis: 10
  cha: 6
  speed: 20
  resistances: [damage.piercing]
  vulnerabilities: [damage.fire]
  actions:
    - monsters.awakened-shrub.false-appearance
    - monsters.awakened-shrub.rake
