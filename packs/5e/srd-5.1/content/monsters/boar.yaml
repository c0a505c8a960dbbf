id: monsters.boar
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 11
  hp: 11
  hitDice: 2d8 + 2
  str: 13
  dex: 11
  con: 12
  int: 2
  wis: 9
  cha: 5
  speed: 40
  limited: [monsters.boar.relentless]
  actions:
    - monsters.boar.charge
    - monsters.boar.tusk
