id: monsters.troll
type: monster
fields:
  challenge: 5
  creatureType: giant
  size: large
  alignment: chaotic-evil
  ac: 15
  hp: 84
  hitDice: 8d10 + 40
  str: 18
  dex: 13
  con: 20
  int: 7
  wis: 9
  cha: 7
  darkvision: 60
  skills: [skill.perception]
  languages: [languages.giant]
  actions:
    - monsters.troll.keen-smell
    - monsters.troll.regeneration
    - monsters.troll.multiattack
    - monsters.troll.bite
    - monsters.troll.claw
