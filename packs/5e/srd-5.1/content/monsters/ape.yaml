id: monsters.ape
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  ac: 12
  hp: 19
  hitDice: 3d8 + 6
  str: 16
  dex: 14
  con: 14
  int: 6
  wis: 12
  cha: 7
  climb: 30
  skills: [skill.athletics, skill.perception]
  actions:
    - monsters.ape.multiattack
    - monsters.ape.fist
    - monsters.ape.rock
