id: monsters.saber-toothed-tiger
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 12
  hp: 52
  hitDice: 7d10 + 14
  str: 18
  dex: 14
  con: 15
  int: 3
  wis: 12
  cha: 8
  speed: 40
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.saber-toothed-tiger.keen-smell
    - monsters.saber-toothed-tiger.pounce
    - monsters.saber-toothed-tiger.bite
    - monsters.saber-toothed-tiger.claw
