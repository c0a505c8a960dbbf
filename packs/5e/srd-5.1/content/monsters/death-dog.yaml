id: monsters.death-dog
type: monster
fields:
  challenge: 1
  creatureType: monstrosity
  alignment: neutral-evil
  ac: 12
  hp: 39
  hitDice: 6d8 + 12
  str: 15
  dex: 14
  con: 14
  int: 3
  wis: 13
  cha: 6
  speed: 40
  darkvision: 120
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  actions:
    - monsters.death-dog.two-headed
    - monsters.death-dog.multiattack
    - monsters.death-dog.bite
