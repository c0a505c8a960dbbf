id: monsters.crocodile
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  size: large
  ac: 12
  hp: 19
  hitDice: 3d10 + 3
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  speed: 20
  swim: 30
  skills: [skill.stealth]
  actions:
    - monsters.crocodile.hold-breath
    - monsters.crocodile.bite
