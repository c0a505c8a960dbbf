id: monsters.plesiosaurus
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 13
  hp: 68
  hitDice: 8d10 + 24
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 12
  cha: 5
  speed: 20
  swim: 40
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.plesiosaurus.hold-breath
    - monsters.plesiosaurus.bite
