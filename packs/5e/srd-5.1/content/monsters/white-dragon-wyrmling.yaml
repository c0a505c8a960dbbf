id: monsters.white-dragon-wyrmling
type: monster
fields:
  challenge: 2
  creatureType: dragon
  alignment: chaotic-evil
  ac: 16
  hp: 32
  hitDice: 5d8 + 10
  str: 14
  dex: 10
  con: 14
  int: 5
  wis: 10
  cha: 11
  burrow: 15
  fly: 60
  swim: 30
  blindsight: 10
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.draconic]
  limited: [monsters.white-dragon-wyrmling.cold-breath]
  actions:
    - monsters.white-dragon-wyrmling.bite
