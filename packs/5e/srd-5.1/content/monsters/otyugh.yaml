id: monsters.otyugh
type: monster
fields:
  challenge: 5
  creatureType: aberration
  size: large
  alignment: neutral
  ac: 14
  hp: 114
  hitDice: 12d10 + 48
  str: 16
  dex: 11
  con: 19
  int: 6
  wis: 13
  cha: 6
  darkvision: 120
  saves: [save.con]
  languages: [languages.otyugh]
  actions:
    - monsters.otyugh.limited-telepathy
    - monsters.otyugh.multiattack
    - monsters.otyugh.bite
    - monsters.otyugh.tentacle
    - monsters.otyugh.tentacle-slam
