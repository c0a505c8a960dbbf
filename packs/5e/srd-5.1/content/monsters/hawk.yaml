id: monsters.hawk
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 13
  hp: 1
  hitDice: 1d4 - 1
  str: 5
  dex: 16
  con: 8
  int: 2
  wis: 14
  cha: 6
  speed: 10
  fly: 60
  skills: [skill.perception]
  actions:
    - monsters.hawk.keen-sight
    - monsters.hawk.talons
