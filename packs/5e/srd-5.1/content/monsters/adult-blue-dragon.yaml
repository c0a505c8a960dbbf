id: monsters.adult-blue-dragon
type: monster
fields:
  challenge: 16
  creatureType: dragon
  size: huge
  alignment: lawful-evil
  ac: 19
  hp: 225
  hitDice: 18d12 + 108
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 19
  speed: 40
  burrow: 30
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
    [monsters.adult-blue-dragon.legendary-resistance, monsters.adult-blue-dragon.lightning-breath]
  actions:
    - monsters.adult-blue-dragon.multiattack
    - monsters.adult-blue-dragon.bite
    - monsters.adult-blue-dragon.claw
    - monsters.adult-blue-dragon.tail
    - monsters.adult-blue-dragon.frightful-presence
    - monsters.adult-blue-dragon.detect
    - monsters.adult-blue-dragon.tail-attack
    - monsters.adult-blue-dragon.wing-attack
