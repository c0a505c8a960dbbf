id: monsters.sahuagin
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: lawful-evil
  ac: 12
  hp: 22
  hitDice: 4d8 + 4
  str: 13
  dex: 11
  con: 12
  int: 12
  wis: 13
  cha: 9
  swim: 40
  darkvision: 120
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.sahuagin]
  actions:
    - monsters.sahuagin.blood-frenzy
    - monsters.sahuagin.limited-amphibiousness
    - monsters.sahuagin.shark-telepathy
    - monsters.sahuagin.multiattack
    - monsters.sahuagin.bite
    - monsters.sahuagin.claws
    - monsters.sahuagin.spear
