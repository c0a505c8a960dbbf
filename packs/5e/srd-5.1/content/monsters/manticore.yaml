id: monsters.manticore
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  size: large
  alignment: lawful-evil
  ac: 14
  hp: 68
  hitDice: 8d10 + 24
  str: 17
  dex: 16
  con: 17
  int: 7
  wis: 12
  cha: 8
  fly: 50
  darkvision: 60
  limited: [monsters.manticore.tail-spike-regrowth]
  actions:
    - monsters.manticore.multiattack
    - monsters.manticore.multiattack-ranged
    - monsters.manticore.bite
    - monsters.manticore.claw
    - monsters.manticore.tail-spike
