id: monsters.raven
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 12
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 14
  con: 8
  int: 2
  wis: 12
  cha: 6
  speed: 10
  fly: 50
  skills: [skill.perception]
  actions:
    - monsters.raven.mimicry
    - monsters.raven.beak
