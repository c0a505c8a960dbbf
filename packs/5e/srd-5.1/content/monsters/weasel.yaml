id: monsters.weasel
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 13
  hp: 1
  hitDice: 1d4 - 1
  str: 3
  dex: 16
  con: 8
  int: 2
  wis: 12
  cha: 3
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.weasel.keen-hearing-and-smell
    - monsters.weasel.bite
