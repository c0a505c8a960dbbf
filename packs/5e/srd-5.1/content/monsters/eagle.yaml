id: monsters.eagle
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: small
  ac: 12
  hp: 3
  hitDice: 1d6
  str: 6
  dex: 15
  con: 10
  int: 2
  wis: 14
  cha: 7
  speed: 10
  fly: 60
  skills: [skill.perception]
  actions:
    - monsters.eagle.keen-sight
    - monsters.eagle.talons
