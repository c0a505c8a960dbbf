id: monsters.black-dragon-wyrmling
type: monster
fields:
  challenge: 2
  creatureType: dragon
  alignment: chaotic-evil
  ac: 17
  hp: 33
  hitDice: 6d8 + 6
  str: 15
  dex: 14
  con: 13
  int: 10
  wis: 11
  cha: 13
  fly: 60
  swim: 30
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.draconic]
  limited: [monsters.black-dragon-wyrmling.acid-breath]
  actions:
    - monsters.black-dragon-wyrmling.amphibious
    - monsters.black-dragon-wyrmling.bite
