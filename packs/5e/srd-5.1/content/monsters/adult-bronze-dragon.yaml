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
grants:
  - { item: monster-actions.amphibious }
  - { item: monsters.adult-bronze-dragon.multiattack }
  - { item: monsters.adult-bronze-dragon.bite }
  - { item: monsters.adult-bronze-dragon.claw }
  - { item: monsters.adult-bronze-dragon.tail }
  - { item: monsters.adult-bronze-dragon.frightful-presence }
  - { item: monster-actions.change-shape }
  - { item: monster-actions.detect }
  - { item: monsters.adult-bronze-dragon.tail-attack }
  - { item: monsters.adult-bronze-dragon.wing-attack }
