id: monsters.ancient-silver-dragon
type: monster
fields:
  challenge: 23
  creatureType: dragon
  size: gargantuan
  alignment: lawful-good
  ac: 22
  hp: 487
  hitDice: 25d20 + 225
  str: 30
  dex: 10
  con: 29
  int: 18
  wis: 15
  cha: 23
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
    [monsters.ancient-silver-dragon.legendary-resistance,
     monsters.ancient-silver-dragon.breath-weapons]
  actions:
    - monsters.ancient-silver-dragon.multiattack
    - monsters.ancient-silver-dragon.bite
    - monsters.ancient-silver-dragon.claw
    - monsters.ancient-silver-dragon.tail
    - monsters.ancient-silver-dragon.frightful-presence
    - monsters.ancient-silver-dragon.change-shape
    - monsters.ancient-silver-dragon.detect
    - monsters.ancient-silver-dragon.tail-attack
    - monsters.ancient-silver-dragon.wing-attack
