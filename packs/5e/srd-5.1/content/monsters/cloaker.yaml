id: monsters.cloaker
type: monster
fields:
  challenge: 8
  creatureType: aberration
  size: large
  alignment: chaotic-neutral
  ac: 14
  hp: 78
  hitDice: 12d10 + 12
  str: 17
  dex: 15
  con: 12
  int: 13
  wis: 12
  cha: 14
  speed: 10
  fly: 40
  darkvision: 60
  skills: [skill.stealth]
  languages: [languages.deep-speech, languages.undercommon]
  limited: [monsters.cloaker.phantasms]
  actions:
    - monsters.cloaker.damage-transfer
    - monsters.cloaker.false-appearance
    - monsters.cloaker.light-sensitivity
    - monsters.cloaker.multiattack
    - monsters.cloaker.bite
    - monsters.cloaker.tail
    - monsters.cloaker.moan
