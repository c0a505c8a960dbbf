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
  actions:
    - monsters.ancient-white-dragon.ice-walk
    - monsters.ancient-white-dragon.multiattack
    - monsters.ancient-white-dragon.bite
    - monsters.ancient-white-dragon.claw
    - monsters.ancient-white-dragon.tail
    - monsters.ancient-white-dragon.frightful-presence
    - monsters.ancient-white-dragon.detect
    - monsters.ancient-white-dragon.tail-attack
    - monsters.ancient-white-dragon.wing-attack
