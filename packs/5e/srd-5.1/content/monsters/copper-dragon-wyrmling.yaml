id: monsters.copper-dragon-wyrmling
type: monster
fields:
  challenge: 1
  creatureType: dragon
  alignment: chaotic-good
  ac: 16
  hp: 22
  hitDice: 4d8 + 4
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  climb: 30
  fly: 60
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.draconic]
  limited: [monsters.copper-dragon-wyrmling.breath-weapons]
  actions:
    - monsters.copper-dragon-wyrmling.bite
