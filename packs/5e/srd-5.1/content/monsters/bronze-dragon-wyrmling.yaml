id: monsters.bronze-dragon-wyrmling
type: monster
fields:
  challenge: 2
  creatureType: dragon
  alignment: lawful-good
  ac: 17
  hp: 32
  hitDice: 5d8 + 10
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  fly: 60
  swim: 30
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.draconic]
  limited: [monsters.bronze-dragon-wyrmling.breath-weapons]
  actions:
    - monsters.bronze-dragon-wyrmling.amphibious
    - monsters.bronze-dragon-wyrmling.bite
