id: monsters.young-green-dragon
type: monster
fields:
  challenge: 8
  creatureType: dragon
  size: large
  alignment: lawful-evil
  ac: 18
  hp: 136
  hitDice: 16d10 + 48
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  speed: 40
  fly: 80
  swim: 40
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-green-dragon.poison-breath]
  actions:
    - monsters.young-green-dragon.amphibious
    - monsters.young-green-dragon.multiattack
    - monsters.young-green-dragon.bite
    - monsters.young-green-dragon.claw
