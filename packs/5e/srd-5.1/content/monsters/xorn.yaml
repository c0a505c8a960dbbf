id: monsters.xorn
type: monster
fields:
  challenge: 5
  creatureType: elemental
  alignment: neutral
  ac: 19
  hp: 73
  hitDice: 7d8 + 42
  str: 17
  dex: 10
  con: 22
  int: 11
  wis: 10
  cha: 11
  speed: 20
  burrow: 20
  darkvision: 60
  tremorsense: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  resistances: [piercing-slashing-not-adamantine]
  languages: [languages.primordial]
  actions:
    - monsters.xorn.earth-glide
    - monsters.xorn.stone-camouflage
    - monsters.xorn.treasure-sense
    - monsters.xorn.multiattack
    - monsters.xorn.bite
    - monsters.xorn.claw
