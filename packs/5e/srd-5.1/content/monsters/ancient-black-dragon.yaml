id: monsters.ancient-black-dragon
type: monster
fields:
  challenge: 21
  creatureType: dragon
  size: gargantuan
  alignment: chaotic-evil
  ac: 22
  hp: 367
  hitDice: 21d20 + 147
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 19
  speed: 40
  fly: 80
  swim: 40
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-black-dragon.legendary-resistance, monsters.ancient-black-dragon.acid-breath]
  actions:
    - monsters.ancient-black-dragon.amphibious
    - monsters.ancient-black-dragon.multiattack
    - monsters.ancient-black-dragon.bite
    - monsters.ancient-black-dragon.claw
    - monsters.ancient-black-dragon.tail
    - monsters.ancient-black-dragon.frightful-presence
    - monsters.ancient-black-dragon.detect
    - monsters.ancient-black-dragon.tail-attack
    - monsters.ancient-black-dragon.wing-attack
