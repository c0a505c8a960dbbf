id: monsters.roc
type: monster
fields:
  challenge: 11
  creatureType: monstrosity
  size: gargantuan
  ac: 15
  hp: 248
  hitDice: 16d20 + 80
  str: 28
  dex: 10
  con: 20
  int: 3
  wis: 10
  cha: 9
  speed: 20
  fly: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception]
  actions:
    - monsters.roc.keen-sight
    - monsters.roc.multiattack
    - monsters.roc.beak
    - monsters.roc.talons
