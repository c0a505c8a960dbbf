id: monsters.gold-dragon-wyrmling
type: monster
fields:
  challenge: 3
  creatureType: dragon
  alignment: lawful-good
  ac: 17
  hp: 60
  hitDice: 8d8 + 24
  str: 19
  dex: 14
  con: 17
  int: 14
  wis: 11
  cha: 16
  fly: 60
  swim: 30
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.draconic]
  limited: [monsters.gold-dragon-wyrmling.breath-weapons]
  actions:
    - monsters.gold-dragon-wyrmling.amphibious
    - monsters.gold-dragon-wyrmling.bite
