id: monsters.polar-bear
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 12
  hp: 42
  hitDice: 5d10 + 15
  str: 20
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  speed: 40
  swim: 30
  skills: [skill.perception]
  actions:
    - monsters.polar-bear.keen-smell
    - monsters.polar-bear.multiattack
    - monsters.polar-bear.bite
    - monsters.polar-bear.claws
