id: monsters.giant-frog
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 11
  hp: 18
  hitDice: 4d8
  str: 12
  dex: 13
  con: 11
  int: 2
  wis: 10
  cha: 3
  swim: 30
  darkvision: 30
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.giant-frog.amphibious
    - monsters.giant-frog.standing-leap
    - monsters.giant-frog.bite
    - monsters.giant-frog.swallow
