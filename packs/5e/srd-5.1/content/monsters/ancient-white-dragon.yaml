id: monsters.ancient-white-dragon
type: monster
fields:
  challenge: 20
  creatureType: dragon
  size: gargantuan
  alignment: chaotic-evil
  ac: 20
  hp: 333
  hitDice: 18d20 + 144
  str: 26
  dex: 10
  con: 26
  int: 10
  wis: 13
  cha: 14
  speed: 40
  burrow: 40
  fly: 80
  swim: 40
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-white-dragon.legendary-resistance, monsters.ancient-white-dragon.cold-breath]
grants:
  - { item: monster-actions.ice-walk }
  - { item: monsters.ancient-white-dragon.multiattack }
  - { item: monsters.ancient-white-dragon.bite }
  - { item: monsters.ancient-white-dragon.claw }
  - { item: monsters.ancient-white-dragon.tail }
  - { item: monsters.ancient-white-dragon.frightful-presence }
  - { item: monster-actions.detect }
  - { item: monsters.ancient-white-dragon.tail-attack }
  - { item: monsters.ancient-white-dragon.wing-attack }
