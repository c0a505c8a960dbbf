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
  actions:
    - monsters.giant-crocodile.hold-breath
    - monsters.giant-crocodile.multiattack
    - monsters.giant-crocodile.bite
    - monsters.giant-crocodile.tail
