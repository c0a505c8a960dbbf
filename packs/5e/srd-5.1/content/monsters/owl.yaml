id: monsters.owl
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 11
  hp: 1
  hitDice: 1d4 - 1
  str: 3
  dex: 13
  con: 8
  int: 2
  wis: 12
  cha: 7
  speed: 5
  fly: 60
  darkvision: 120
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.owl.flyby
    - monsters.owl.keen-hearing-and-sight
    - monsters.owl.talons
