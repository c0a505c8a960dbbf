id: monsters.silver-dragon-wyrmling
type: monster
fields:
  challenge: 2
  creatureType: dragon
  alignment: lawful-good
  ac: 17
  hp: 45
  hitDice: 6d8 + 18
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  fly: 60
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.draconic]
  limited: [monsters.silver-dragon-wyrmling.breath-weapons]
  actions:
    - monsters.silver-dragon-wyrmling.bite
