id: monsters.ancient-bronze-dragon
type: monster
fields:
  challenge: 22
  creatureType: dragon
  size: gargantuan
  alignment: lawful-good
  ac: 22
  hp: 444
  hitDice: 24d20 + 192
  str: 29
  dex: 10
  con: 27
  int: 18
  wis: 17
  cha: 21
  speed: 40
  fly: 80
  swim: 40
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.insight, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-bronze-dragon.legendary-resistance,
     monsters.ancient-bronze-dragon.breath-weapons]
  actions:
    - monsters.ancient-bronze-dragon.amphibious
    - monsters.ancient-bronze-dragon.multiattack
    - monsters.ancient-bronze-dragon.bite
    - monsters.ancient-bronze-dragon.claw
    - monsters.ancient-bronze-dragon.tail
    - monsters.ancient-bronze-dragon.frightful-presence
    - monsters.ancient-bronze-dragon.change-shape
    - monsters.ancient-bronze-dragon.detect
    - monsters.ancient-bronze-dragon.tail-attack
    - monsters.ancient-bronze-dragon.wing-attack
