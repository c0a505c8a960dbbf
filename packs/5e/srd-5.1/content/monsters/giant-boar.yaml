id: monsters.giant-boar
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 12
  hp: 42
  hitDice: 5d10 + 15
  str: 17
  dex: 10
  con: 16
  int: 2
  wis: 7
  cha: 5
  speed: 40
  limited: [monsters.giant-boar.relentless]
  actions:
    - monsters.giant-boar.charge
    - monsters.giant-boar.tusk
