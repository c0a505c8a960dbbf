id: monsters.dragon-turtle
type: monster
fields:
  challenge: 17
  creatureType: dragon
  size: gargantuan
  alignment: neutral
  ac: 20
  hp: 341
  hitDice: 22d20 + 110
  str: 25
  dex: 10
  con: 20
  int: 10
  wis: 12
  cha: 12
  speed: 20
  swim: 40
  darkvision: 120
  saves: [save.dex, save.con, save.wis]
  resistances: [damage.fire]
  languages: [languages.draconic, languages.primordial]
  limited: [monsters.dragon-turtle.steam-breath]
  actions:
    - monsters.dragon-turtle.amphibious
    - monsters.dragon-turtle.multiattack
    - monsters.dragon-turtle.bite
    - monsters.dragon-turtle.claw
    - monsters.dragon-turtle.tail
