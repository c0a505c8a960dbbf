id: monsters.blue-dragon-wyrmling
type: monster
fields:
  challenge: 3
  creatureType: dragon
  alignment: lawful-evil
  ac: 17
  hp: 52
  hitDice: 8d8 + 16
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  burrow: 15
  fly: 60
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.draconic]
  limited: [monsters.blue-dragon-wyrmling.lightning-breath]
  actions:
    - monsters.blue-dragon-wyrmling.bite
