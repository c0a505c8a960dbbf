id: monsters.adult-green-dragon
type: monster
fields:
  challenge: 15
  creatureType: dragon
  size: huge
  alignment: lawful-evil
  ac: 19
  hp: 207
  hitDice: 18d12 + 90
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 17
  speed: 40
  fly: 80
  swim: 40
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.adult-green-dragon.legendary-resistance, monsters.adult-green-dragon.poison-breath]
  actions:
    - monsters.adult-green-dragon.amphibious
    - monsters.adult-green-dragon.multiattack
    - monsters.adult-green-dragon.bite
    - monsters.adult-green-dragon.claw
    - monsters.adult-green-dragon.tail
    - monsters.adult-green-dragon.frightful-presence
    - monsters.adult-green-dragon.detect
    - monsters.adult-green-dragon.tail-attack
    - monsters.adult-green-dragon.wing-attack
