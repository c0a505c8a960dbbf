id: monsters.giant-vulture
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  alignment: neutral-evil
  ac: 10
  hp: 22
  hitDice: 3d10 + 6
  str: 15
  dex: 10
  con: 15
  int: 6
  wis: 12
  cha: 7
  speed: 10
  fly: 60
  skills: [skill.perception]
  languages: [languages.common]
grants:
  - { item: monster-actions.keen-sight-and-smell }
  - { item: monster-actions.pack-tactics }
  - { item: monsters.giant-vulture.multiattack }
  - { item: monsters.giant-vulture.beak }
  - { item: monsters.giant-vulture.talons }
