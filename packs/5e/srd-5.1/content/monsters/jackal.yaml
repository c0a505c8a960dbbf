id: monsters.jackal
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: small
  ac: 12
  hp: 3
  hitDice: 1d6
  str: 8
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 6
  speed: 40
  skills: [skill.perception]
  actions:
    - monsters.jackal.keen-hearing-and-smell
    - monsters.jackal.pack-tactics
    - monsters.jackal.bite
