id: monsters.gibbering-mouther
type: monster
fields:
  challenge: 2
  creatureType: aberration
  alignment: neutral
  ac: 9
  hp: 67
  hitDice: 9d8 + 27
  str: 10
  dex: 8
  con: 16
  int: 3
  wis: 10
  cha: 6
  speed: 10
  swim: 10
  darkvision: 60
  conditionImmunities: [conditions.prone]
  limited: [monsters.gibbering-mouther.blinding-spittle]
  actions:
    - monsters.gibbering-mouther.aberrant-ground
    - monsters.gibbering-mouther.gibbering
    - monsters.gibbering-mouther.multiattack
    - monsters.gibbering-mouther.bites
