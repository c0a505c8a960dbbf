id: monsters.brown-bear
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 11
  hp: 34
  hitDice: 4d10 + 12
  str: 19
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  speed: 40
  climb: 30
  skills: [skill.perception]
  actions:
    - monsters.brown-bear.keen-smell
    - monsters.brown-bear.multiattack
    - monsters.brown-bear.bite
    - monsters.brown-bear.claws
