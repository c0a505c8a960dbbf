id: monsters.gorgon
type: monster
fields:
  challenge: 5
  creatureType: monstrosity
  size: large
  ac: 19
  hp: 114
  hitDice: 12d10 + 48
  str: 20
  dex: 11
  con: 18
  int: 2
  wis: 12
  cha: 7
  speed: 40
  darkvision: 60
  skills: [skill.perception]
  conditionImmunities: [conditions.petrified]
  limited: [monsters.gorgon.petrifying-breath]
  actions:
    - monsters.gorgon.trampling-charge
    - monsters.gorgon.gore
    - monsters.gorgon.hooves
