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
grants:
  - { item: monsters.giant-ape.multiattack }
  - { item: monsters.giant-ape.fist }
  - { item: monsters.giant-ape.rock }
