id: monsters.pegasus
type: monster
fields:
  challenge: 2
  creatureType: celestial
  size: large
  alignment: chaotic-good
  ac: 12
  hp: 59
  hitDice: 7d10 + 21
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 15
  cha: 13
  speed: 60
  fly: 90
  saves: [save.dex, save.wis, save.cha]
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.celestial, languages.common, languages.elvish, languages.sylvan]
  actions:
    - monsters.pegasus.hooves
