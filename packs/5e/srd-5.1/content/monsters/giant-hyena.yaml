id: monsters.giant-hyena
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 12
  hp: 45
  hitDice: 6d10 + 12
  str: 16
  dex: 14
  con: 14
  int: 2
  wis: 12
  cha: 7
  speed: 50
  skills: [skill.perception]
  actions:
    - monsters.giant-hyena.rampage
    - monsters.giant-hyena.bite
