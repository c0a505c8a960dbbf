id: monsters.ancient-red-dragon
type: monster
fields:
  challenge: 24
  creatureType: dragon
  size: gargantuan
  alignment: chaotic-evil
  ac: 22
  hp: 546
  hitDice: 28d20 + 252
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 23
  speed: 40
  climb: 40
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-red-dragon.legendary-resistance, monsters.ancient-red-dragon.fire-breath]
  actions:
    - monsters.ancient-red-dragon.multiattack
    - monsters.ancient-red-dragon.bite
    - monsters.ancient-red-dragon.claw
    - monsters.ancient-red-dragon.tail
    - monsters.ancient-red-dragon.frightful-presence
    - monsters.ancient-red-dragon.detect
    - monsters.ancient-red-dragon.tail-attack
    - monsters.ancient-red-dragon.wing-attack
