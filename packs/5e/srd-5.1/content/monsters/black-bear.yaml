id: monsters.black-bear
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  ac: 11
  hp: 19
  hitDice: 3d8 + 6
  str: 15
  dex: 10
  con: 14
  int: 2
  wis: 12
  cha: 7
  speed: 40
  climb: 30
  skills: [skill.perception]
  actions:
    - monsters.black-bear.keen-smell
    - monsters.black-bear.multiattack
    - monsters.black-bear.bite
    - monsters.black-bear.claws
