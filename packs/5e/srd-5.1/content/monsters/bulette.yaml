id: monsters.bulette
type: monster
fields:
  challenge: 5
  creatureType: monstrosity
  size: large
  ac: 17
  hp: 94
  hitDice: 9d10 + 45
  str: 19
  dex: 11
  con: 21
  int: 2
  wis: 10
  cha: 5
  speed: 40
  burrow: 40
  darkvision: 60
  tremorsense: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  actions:
    - monsters.bulette.standing-leap
    - monsters.bulette.bite
    - monsters.bulette.deadly-leap
