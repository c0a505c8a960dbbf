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
grants:
  - { item: monster-actions.keen-sight }
  - { item: monsters.hippogriff.multiattack }
  - { item: monsters.hippogriff.beak }
  - { item: monsters.hippogriff.claws }
