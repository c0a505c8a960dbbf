id: monsters.ancient-green-dragon
type: monster
fields:
  challenge: 22
  creatureType: dragon
  size: gargantuan
  alignment: lawful-evil
  ac: 21
  hp: 385
  hitDice: 22d20 + 154
  str: 27
  dex: 12
  con: 25
  int: 20
  wis: 17
  cha: 19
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
    [monsters.ancient-green-dragon.legendary-resistance,
     monsters.ancient-green-dragon.poison-breath]
  actions:
    - monsters.ancient-green-dragon.amphibious
    - monsters.ancient-green-dragon.multiattack
    - monsters.ancient-green-dragon.bite
    - monsters.ancient-green-dragon.claw
    - monsters.ancient-green-dragon.tail
    - monsters.ancient-green-dragon.frightful-presence
    - monsters.ancient-green-dragon.detect
    - monsters.ancient-green-dragon.tail-attack
    - monsters.ancient-green-dragon.wing-attack
