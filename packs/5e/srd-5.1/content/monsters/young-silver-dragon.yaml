id: monsters.young-silver-dragon
type: monster
fields:
  challenge: 9
  creatureType: dragon
  size: large
  alignment: lawful-good
  ac: 18
  hp: 168
  hitDice: 16d10 + 80
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  speed: 40
  fly: 80
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.arcana, skill.history, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-silver-dragon.breath-weapons]
  actions:
    - monsters.young-silver-dragon.multiattack
    - monsters.young-silver-dragon.bite
    - monsters.young-silver-dragon.claw
