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
grants:
  - { item: monster-actions.keen-hearing-and-smell }
  - { item: monster-actions.pack-tactics }
  - { item: monsters.dire-wolf.bite }
