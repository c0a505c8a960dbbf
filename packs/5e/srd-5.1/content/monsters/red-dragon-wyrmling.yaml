id: monsters.red-dragon-wyrmling
type: monster
fields:
  challenge: 4
  creatureType: dragon
  alignment: chaotic-evil
  ac: 17
  hp: 75
  hitDice: 10d8 + 30
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  climb: 30
  fly: 60
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.draconic]
  limited: [monsters.red-dragon-wyrmling.fire-breath]
  actions:
    - monsters.red-dragon-wyrmling.bite
