id: monsters.giant-ape
type: monster
fields:
  challenge: 7
  creatureType: beast
  size: huge
  ac: 12
  hp: 157
  hitDice: 15d12 + 60
  str: 23
  dex: 14
  con: 18
  int: 7
  wis: 12
  cha: 7
  speed: 40
  climb: 40
  skills: [skill.athletics, skill.perception]
  actions:
    - monsters.giant-ape.multiattack
    - monsters.giant-ape.fist
    - monsters.giant-ape.rock
