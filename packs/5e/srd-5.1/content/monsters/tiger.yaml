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
  actions:
    - monsters.tiger.keen-smell
    - monsters.tiger.pounce
    - monsters.tiger.bite
    - monsters.tiger.claw
