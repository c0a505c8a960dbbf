id: monsters.giant-elk
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: huge
  ac: 14
  hp: 42
  hitDice: 5d12 + 10
  str: 19
  dex: 16
  con: 14
  int: 7
  wis: 14
  cha: 10
  speed: 60
  skills: [skill.perception]
  languages: [languages.common, languages.elvish, languages.giant-elk, languages.sylvan]
  actions:
    - monsters.giant-elk.charge
    - monsters.giant-elk.ram
    - monsters.giant-elk.hooves
