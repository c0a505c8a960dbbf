id: monsters.ancient-gold-dragon
type: monster
fields:
  challenge: 24
  creatureType: dragon
  size: gargantuan
  alignment: lawful-good
  ac: 22
  hp: 546
  hitDice: 28d20 + 252
  str: 30
  dex: 14
  con: 29
  int: 18
  wis: 17
  cha: 28
  speed: 40
  fly: 80
  swim: 40
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.insight, skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.ancient-gold-dragon.legendary-resistance, monsters.ancient-gold-dragon.breath-weapons]
  actions:
    - monsters.ancient-gold-dragon.amphibious
    - monsters.ancient-gold-dragon.multiattack
    - monsters.ancient-gold-dragon.bite
    - monsters.ancient-gold-dragon.claw
    - monsters.ancient-gold-dragon.tail
    - monsters.ancient-gold-dragon.frightful-presence
    - monsters.ancient-gold-dragon.change-shape
    - monsters.ancient-gold-dragon.detect
    - monsters.ancient-gold-dragon.tail-attack
    - monsters.ancient-gold-dragon.wing-attack
