id: monsters.panther
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 12
  hp: 13
  hitDice: 3d8
  str: 14
  dex: 15
  con: 10
  int: 3
  wis: 14
  cha: 7
  speed: 50
  climb: 40
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.panther.keen-smell
    - monsters.panther.pounce
    - monsters.panther.bite
    - monsters.panther.claw
