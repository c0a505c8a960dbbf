id: monsters.wolf
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 13
  hp: 11
  hitDice: 2d8 + 2
  str: 12
  dex: 15
  con: 12
  int: 3
  wis: 12
  cha: 6
  speed: 40
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.wolf.keen-hearing-and-smell
    - monsters.wolf.pack-tactics
    - monsters.wolf.bite
