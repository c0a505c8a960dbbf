id: monsters.mastiff
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  ac: 12
  hp: 5
  hitDice: 1d8 + 1
  str: 13
  dex: 14
  con: 12
  int: 3
  wis: 12
  cha: 7
  speed: 40
  skills: [skill.perception]
  actions:
    - monsters.mastiff.keen-hearing-and-smell
    - monsters.mastiff.bite
