id: monsters.adult-silver-dragon
type: monster
fields:
  challenge: 16
  creatureType: dragon
  size: huge
  alignment: lawful-good
  ac: 19
  hp: 243
  hitDice: 18d12 + 126
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 13
  cha: 21
  speed: 40
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.arcana, skill.history, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.adult-silver-dragon.legendary-resistance, monsters.adult-silver-dragon.breath-weapons]
  actions:
    - monsters.adult-silver-dragon.multiattack
    - monsters.adult-silver-dragon.bite
    - monsters.adult-silver-dragon.claw
    - monsters.adult-silver-dragon.tail
    - monsters.adult-silver-dragon.frightful-presence
    - monsters.adult-silver-dragon.change-shape
    - monsters.adult-silver-dragon.detect
    - monsters.adult-silver-dragon.tail-attack
    - monsters.adult-silver-dragon.wing-attack
