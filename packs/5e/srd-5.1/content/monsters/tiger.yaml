id: monsters.tiger
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 12
  hp: 37
  hitDice: 5d10 + 10
  str: 17
  dex: 15
  con: 14
  int: 3
  wis: 12
  cha: 8
  speed: 40
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
grants:
  - { item: monster-actions.keen-smell }
  - { item: monsters.tiger.pounce }
  - { item: monsters.tiger.bite }
  - { item: monsters.tiger.claw }
