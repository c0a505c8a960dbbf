id: monsters.chuul
type: monster
fields:
  challenge: 4
  creatureType: aberration
  size: large
  alignment: chaotic-evil
  ac: 16
  hp: 93
  hitDice: 11d10 + 33
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 11
  cha: 5
  swim: 30
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.deep-speech]
  actions:
    - monsters.chuul.amphibious
    - monsters.chuul.sense-magic
    - monsters.chuul.multiattack
    - monsters.chuul.pincer
    - monsters.chuul.tentacles
