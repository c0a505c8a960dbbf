id: monsters.brass-dragon-wyrmling
type: monster
fields:
  challenge: 1
  creatureType: dragon
  alignment: chaotic-good
  ac: 16
  hp: 16
  hitDice: 3d8 + 3
  str: 15
  dex: 10
  con: 13
  int: 10
  wis: 11
  cha: 13
  burrow: 15
  fly: 60
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.draconic]
  limited: [monsters.brass-dragon-wyrmling.breath-weapons]
  actions:
    - monsters.brass-dragon-wyrmling.bite
