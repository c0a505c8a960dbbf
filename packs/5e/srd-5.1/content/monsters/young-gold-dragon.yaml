id: monsters.young-gold-dragon
type: monster
fields:
  challenge: 10
  creatureType: dragon
  size: large
  alignment: lawful-good
  ac: 18
  hp: 178
  hitDice: 17d10 + 85
  str: 23
  dex: 14
  con: 21
  int: 16
  wis: 13
  cha: 20
  speed: 40
  fly: 80
  swim: 40
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.insight, skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-gold-dragon.breath-weapons]
  actions:
    - monsters.young-gold-dragon.amphibious
    - monsters.young-gold-dragon.multiattack
    - monsters.young-gold-dragon.bite
    - monsters.young-gold-dragon.claw
