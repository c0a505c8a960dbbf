id: monsters.dire-wolf
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 14
  hp: 37
  hitDice: 5d10 + 10
  str: 17
  dex: 15
  con: 15
  int: 3
  wis: 12
  cha: 7
  speed: 50
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.dire-wolf.keen-hearing-and-smell
    - monsters.dire-wolf.pack-tactics
    - monsters.dire-wolf.bite
