id: monsters.cat
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 12
  hp: 2
  hitDice: 1d4
  str: 3
  dex: 15
  con: 10
  int: 3
  wis: 12
  cha: 7
  speed: 40
  climb: 30
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.cat.keen-smell
    - monsters.cat.claws
