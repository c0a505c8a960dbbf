id: monsters.griffon
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  size: large
  ac: 12
  hp: 59
  hitDice: 7d10 + 21
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 13
  cha: 8
  fly: 80
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  actions:
    - monsters.griffon.keen-sight
    - monsters.griffon.multiattack
    - monsters.griffon.beak
    - monsters.griffon.claws
