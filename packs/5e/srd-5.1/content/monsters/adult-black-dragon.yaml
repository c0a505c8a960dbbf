id: monsters.adult-black-dragon
type: monster
fields:
  challenge: 14
  creatureType: dragon
  size: huge
  alignment: chaotic-evil
  ac: 19
  hp: 195
  hitDice: 17d12 + 85
  str: 23
  dex: 14
  con: 21
  int: 14
  wis: 13
  cha: 17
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
    [monsters.adult-black-dragon.legendary-resistance, monsters.adult-black-dragon.acid-breath]
  actions:
    - monsters.adult-black-dragon.amphibious
    - monsters.adult-black-dragon.multiattack
    - monsters.adult-black-dragon.bite
    - monsters.adult-black-dragon.claw
    - monsters.adult-black-dragon.tail
    - monsters.adult-black-dragon.frightful-presence
    - monsters.adult-black-dragon.detect
    - monsters.adult-black-dragon.tail-attack
    - monsters.adult-black-dragon.wing-attack
