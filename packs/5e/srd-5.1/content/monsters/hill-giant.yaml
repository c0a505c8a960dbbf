id: monsters.hill-giant
type: monster
fields:
  challenge: 5
  creatureType: giant
  size: huge
  alignment: chaotic-evil
  ac: 13
  hp: 105
  hitDice: 10d12 + 40
  str: 21
  dex: 8
  con: 19
  int: 5
  wis: 9
  cha: 6
  speed: 40
  skills: [skill.perception]
  languages: [languages.giant]
  actions:
    - monsters.hill-giant.multiattack
    - monsters.hill-giant.greatclub
    - monsters.hill-giant.rock
