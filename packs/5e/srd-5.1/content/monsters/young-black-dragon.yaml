id: monsters.young-black-dragon
type: monster
fields:
  challenge: 7
  creatureType: dragon
  size: large
  alignment: chaotic-evil
  ac: 18
  hp: 127
  hitDice: 15d10 + 45
  str: 19
  dex: 14
  con: 17
  int: 12
  wis: 11
  cha: 15
  speed: 40
  fly: 80
  swim: 40
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-black-dragon.acid-breath]
  actions:
    - monsters.young-black-dragon.amphibious
    - monsters.young-black-dragon.multiattack
    - monsters.young-black-dragon.bite
    - monsters.young-black-dragon.claw
