id: monsters.giant-eagle
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  alignment: neutral-good
  ac: 13
  hp: 26
  hitDice: 4d10 + 4
  str: 16
  dex: 17
  con: 13
  int: 8
  wis: 14
  cha: 10
  speed: 10
  fly: 80
  skills: [skill.perception]
  languages: [languages.common, languages.giant-eagle, languages.primordial]
  actions:
    - monsters.giant-eagle.keen-sight
    - monsters.giant-eagle.multiattack
    - monsters.giant-eagle.beak
    - monsters.giant-eagle.talons
