id: monsters.aboleth
type: monster
fields:
  challenge: 10
  creatureType: aberration
  size: large
  alignment: lawful-evil
  ac: 17
  hp: 135
  hitDice: 18d10 + 36
  str: 21
  dex: 9
  con: 15
  int: 18
  wis: 15
  cha: 18
  speed: 10
  swim: 40
  darkvision: 120
  telepathy: 120
  saves: [save.con, save.int, save.wis]
  skills: [skill.history, skill.perception]
  expertise: [skill.history, skill.perception]
  languages: [languages.deep-speech]
  legendaryActions: 3
  limited: [monsters.aboleth.enslave]
  actions:
    - monsters.aboleth.amphibious
    - monsters.aboleth.mucous-cloud
    - monsters.aboleth.probing-telepathy
    - monsters.aboleth.multiattack
    - monsters.aboleth.tentacle
    - monsters.aboleth.tail
    - monsters.aboleth.detect
    - monsters.aboleth.tail-swipe
    - monsters.aboleth.psychic-drain
