id: monsters.kobold
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  size: small
  alignment: lawful-evil
  ac: 12
  hp: 5
  hitDice: 2d6 - 2
  str: 7
  dex: 15
  con: 9
  int: 8
  wis: 7
  cha: 8
  darkvision: 60
  languages: [languages.common, languages.draconic]
grants:
  - { item: monster-actions.sunlight-sensitivity }
  - { item: monster-actions.pack-tactics }
  - { item: monsters.kobold.dagger }
  - { item: monsters.kobold.sling }
