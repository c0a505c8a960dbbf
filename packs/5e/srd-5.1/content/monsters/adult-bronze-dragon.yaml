id: monsters.adult-bronze-dragon
type: monster
fields:
  challenge: 15
  creatureType: dragon
  size: huge
  alignment: lawful-good
  ac: 19
  hp: 212
  hitDice: 17d12 + 102
  str: 25
  dex: 10
  con: 23
  int: 16
  wis: 15
  cha: 19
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
    [monsters.adult-bronze-dragon.legendary-resistance, monsters.adult-bronze-dragon.breath-weapons]
  actions:
    - monsters.adult-bronze-dragon.amphibious
    - monsters.adult-bronze-dragon.multiattack
    - monsters.adult-bronze-dragon.bite
    - monsters.adult-bronze-dragon.claw
    - monsters.adult-bronze-dragon.tail
    - monsters.adult-bronze-dragon.frightful-presence
    - monsters.adult-bronze-dragon.change-shape
    - monsters.adult-bronze-dragon.detect
    - monsters.adult-bronze-dragon.tail-attack
    - monsters.adult-bronze-dragon.wing-attack
