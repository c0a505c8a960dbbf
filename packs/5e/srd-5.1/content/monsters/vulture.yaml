id: monsters.vulture
type: monster
fields:
  challenge: 0
  creatureType: beast
  ac: 10
  hp: 5
  hitDice: 1d8 + 1
  str: 7
  dex: 10
  con: 13
  int: 2
  wis: 12
  cha: 4
  speed: 10
  fly: 50
  skills: [skill.perception]
  actions:
    - monsters.vulture.keen-sight-and-smell
    - monsters.vulture.pack-tactics
    - monsters.vulture.beak
