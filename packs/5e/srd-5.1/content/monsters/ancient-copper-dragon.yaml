id: monsters.ancient-copper-dragon
type: monster
fields:
  challenge: 21
  creatureType: dragon
  size: gargantuan
  alignment: chaotic-good
  ac: 21
  hp: 350
  hitDice: 20d20 + 140
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 19
  speed: 40
  climb: 40
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-copper-dragon.legendary-resistance,
     monsters.ancient-copper-dragon.breath-weapons]
  actions:
    - monsters.ancient-copper-dragon.multiattack
    - monsters.ancient-copper-dragon.bite
    - monsters.ancient-copper-dragon.claw
    - monsters.ancient-copper-dragon.tail
    - monsters.ancient-copper-dragon.frightful-presence
    - monsters.ancient-copper-dragon.change-shape
    - monsters.ancient-copper-dragon.detect
    - monsters.ancient-copper-dragon.tail-attack
    - monsters.ancient-copper-dragon.wing-attack
