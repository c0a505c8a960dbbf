id: monsters.adult-white-dragon
type: monster
fields:
  challenge: 13
  creatureType: dragon
  size: huge
  alignment: chaotic-evil
  ac: 18
  hp: 200
  hitDice: 16d12 + 96
  str: 22
  dex: 10
  con: 22
  int: 8
  wis: 12
  cha: 12
  speed: 40
  burrow: 30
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
    [monsters.adult-white-dragon.legendary-resistance, monsters.adult-white-dragon.cold-breath]
  actions:
    - monsters.adult-white-dragon.ice-walk
    - monsters.adult-white-dragon.multiattack
    - monsters.adult-white-dragon.bite
    - monsters.adult-white-dragon.claw
    - monsters.adult-white-dragon.tail
    - monsters.adult-white-dragon.frightful-presence
    - monsters.adult-white-dragon.detect
    - monsters.adult-white-dragon.tail-attack
    - monsters.adult-white-dragon.wing-attack
