id: monsters.young-bronze-dragon
type: monster
fields:
  challenge: 8
  creatureType: dragon
  size: large
  alignment: lawful-good
  ac: 18
  hp: 142
  hitDice: 15d10 + 60
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  speed: 40
  fly: 80
  swim: 40
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.insight, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.lightning]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-bronze-dragon.breath-weapons]
  actions:
    - monsters.young-bronze-dragon.amphibious
    - monsters.young-bronze-dragon.multiattack
    - monsters.young-bronze-dragon.bite
    - monsters.young-bronze-dragon.claw
