id: monsters.young-red-dragon
type: monster
fields:
  challenge: 10
  creatureType: dragon
  size: large
  alignment: chaotic-evil
  ac: 18
  hp: 178
  hitDice: 17d10 + 85
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  speed: 40
  climb: 40
  fly: 80
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-red-dragon.fire-breath]
  actions:
    - monsters.young-red-dragon.multiattack
    - monsters.young-red-dragon.bite
    - monsters.young-red-dragon.claw
