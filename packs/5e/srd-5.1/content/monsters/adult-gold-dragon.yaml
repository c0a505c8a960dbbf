id: monsters.adult-gold-dragon
type: monster
fields:
  challenge: 17
  creatureType: dragon
  size: huge
  alignment: lawful-good
  ac: 19
  hp: 256
  hitDice: 19d12 + 133
  str: 27
  dex: 14
  con: 25
  int: 16
  wis: 15
  cha: 24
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
    [monsters.adult-gold-dragon.legendary-resistance, monsters.adult-gold-dragon.breath-weapons]
  actions:
    - monsters.adult-gold-dragon.amphibious
    - monsters.adult-gold-dragon.multiattack
    - monsters.adult-gold-dragon.bite
    - monsters.adult-gold-dragon.claw
    - monsters.adult-gold-dragon.tail
    - monsters.adult-gold-dragon.frightful-presence
    - monsters.adult-gold-dragon.change-shape
    - monsters.adult-gold-dragon.detect
    - monsters.adult-gold-dragon.tail-attack
    - monsters.adult-gold-dragon.wing-attack
