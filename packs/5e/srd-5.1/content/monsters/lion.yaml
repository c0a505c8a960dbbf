id: monsters.lion
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 12
  hp: 26
  hitDice: 4d10 + 4
  str: 17
  dex: 15
  con: 13
  int: 3
  wis: 12
  cha: 8
  speed: 50
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.lion.keen-smell
    - monsters.lion.pack-tactics
    - monsters.lion.pounce
    - monsters.lion.running-leap
    - monsters.lion.bite
    - monsters.lion.claw
