id: monsters.giant-owl
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  alignment: neutral
  ac: 12
  hp: 19
  hitDice: 3d10 + 3
  str: 13
  dex: 15
  con: 12
  int: 8
  wis: 13
  cha: 10
  speed: 5
  fly: 60
  darkvision: 120
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  languages: [languages.common, languages.elvish, languages.giant-owl, languages.sylvan]
  actions:
    - monsters.giant-owl.flyby
    - monsters.giant-owl.keen-hearing-and-sight
    - monsters.giant-owl.talons
