id: monsters.owlbear
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  size: large
  ac: 13
  hp: 59
  hitDice: 7d10 + 21
  str: 20
  dex: 12
  con: 17
  int: 3
  wis: 12
  cha: 7
  speed: 40
  darkvision: 60
  skills: [skill.perception]
  actions:
    - monsters.owlbear.keen-sight-and-smell
    - monsters.owlbear.multiattack
    - monsters.owlbear.beak
    - monsters.owlbear.claws
