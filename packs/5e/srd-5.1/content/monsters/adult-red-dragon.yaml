id: monsters.adult-red-dragon
type: monster
fields:
  challenge: 17
  creatureType: dragon
  size: huge
  alignment: chaotic-evil
  ac: 19
  hp: 256
  hitDice: 19d12 + 133
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 21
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
  limited: [monsters.adult-red-dragon.legendary-resistance, monsters.adult-red-dragon.fire-breath]
  actions:
    - monsters.adult-red-dragon.multiattack
    - monsters.adult-red-dragon.bite
    - monsters.adult-red-dragon.claw
    - monsters.adult-red-dragon.tail
    - monsters.adult-red-dragon.frightful-presence
    - monsters.adult-red-dragon.detect
    - monsters.adult-red-dragon.tail-attack
    - monsters.adult-red-dragon.wing-attack
