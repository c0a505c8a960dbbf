id: monsters.hippogriff
type: monster
fields:
  challenge: 1
  creatureType: monstrosity
  size: large
  ac: 11
  hp: 19
  hitDice: 3d10 + 3
  str: 17
  dex: 13
  con: 13
  int: 2
  wis: 12
  cha: 8
  speed: 40
  fly: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  actions:
    - monsters.hippogriff.keen-sight
    - monsters.hippogriff.multiattack
    - monsters.hippogriff.beak
    - monsters.hippogriff.claws
