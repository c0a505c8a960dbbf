id: monsters.hyena
type: monster
fields:
  challenge: 0
  creatureType: beast
  ac: 11
  hp: 5
  hitDice: 1d8 + 1
  str: 11
  dex: 13
  con: 12
  int: 2
  wis: 12
  cha: 5
  speed: 50
  skills: [skill.perception]
  actions:
    - monsters.hyena.pack-tactics
    - monsters.hyena.bite
