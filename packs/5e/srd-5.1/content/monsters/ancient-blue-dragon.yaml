id: monsters.ancient-blue-dragon
type: monster
fields:
  challenge: 23
  creatureType: dragon
  size: gargantuan
  alignment: lawful-evil
  ac: 22
  hp: 481
  hitDice: 26d20 + 208
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 21
  speed: 40
  burrow: 40
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-blue-dragon.legendary-resistance,
     monsters.ancient-blue-dragon.lightning-breath]
  actions:
    - monsters.ancient-blue-dragon.multiattack
    - monsters.ancient-blue-dragon.bite
    - monsters.ancient-blue-dragon.claw
    - monsters.ancient-blue-dragon.tail
    - monsters.ancient-blue-dragon.frightful-presence
    - monsters.ancient-blue-dragon.detect
    - monsters.ancient-blue-dragon.tail-attack
    - monsters.ancient-blue-dragon.wing-attack
