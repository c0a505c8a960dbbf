id: monsters.green-dragon-wyrmling
type: monster
fields:
  challenge: 2
  creatureType: dragon
  alignment: lawful-evil
  ac: 17
  hp: 38
  hitDice: 7d8 + 7
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  fly: 60
  swim: 30
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.draconic]
  limited: [monsters.green-dragon-wyrmling.poison-breath]
  actions:
    - monsters.green-dragon-wyrmling.amphibious
    - monsters.green-dragon-wyrmling.bite
