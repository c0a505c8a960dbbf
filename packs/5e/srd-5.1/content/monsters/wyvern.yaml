id: monsters.wyvern
type: monster
fields:
  challenge: 6
  creatureType: dragon
  size: large
  ac: 13
  hp: 110
  hitDice: 13d10 + 39
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 12
  cha: 6
  speed: 20
  fly: 80
  darkvision: 60
  skills: [skill.perception]
  actions:
    - monsters.wyvern.multiattack
    - monsters.wyvern.bite
    - monsters.wyvern.claws
    - monsters.wyvern.stinger
