id: monsters.young-blue-dragon
type: monster
fields:
  challenge: 9
  creatureType: dragon
  size: large
  alignment: lawful-evil
  ac: 18
  hp: 152
  hitDice: 16d10 + 64
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  speed: 40
  burrow: 20
  fly: 80
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-blue-dragon.lightning-breath]
  actions:
    - monsters.young-blue-dragon.multiattack
    - monsters.young-blue-dragon.bite
    - monsters.young-blue-dragon.claw
