id: monsters.giant-crocodile
type: monster
fields:
  challenge: 5
  creatureType: beast
  size: huge
  ac: 14
  hp: 85
  hitDice: 9d12 + 27
  str: 21
  dex: 9
  con: 17
  int: 2
  wis: 10
  cha: 7
  swim: 50
  skills: [skill.stealth]
  expertise: [skill.stealth]
grants:
  - { item: monsters.giant-crocodile.hold-breath }
  - { item: monsters.giant-crocodile.multiattack }
  - { item: monsters.giant-crocodile.bite }
  - { item: monsters.giant-crocodile.tail }
