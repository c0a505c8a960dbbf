id: monsters.tyrannosaurus-rex
type: monster
fields:
  challenge: 8
  creatureType: beast
  size: huge
  ac: 13
  hp: 136
  hitDice: 13d12 + 52
  str: 25
  dex: 10
  con: 19
  int: 2
  wis: 12
  cha: 9
  speed: 50
  skills: [skill.perception]
  actions:
    - monsters.tyrannosaurus-rex.multiattack
    - monsters.tyrannosaurus-rex.bite
    - monsters.tyrannosaurus-rex.tail
