id: monsters.sea-hag
type: monster
fields:
  challenge: 2
  creatureType: fey
  alignment: chaotic-evil
  ac: 14
  hp: 52
  hitDice: 7d8 + 21
  str: 16
  dex: 13
  con: 16
  int: 12
  wis: 12
  cha: 13
  swim: 40
  darkvision: 60
  languages: [languages.common, languages.giant, languages.primordial]
grants:
  - { item: monster-actions.amphibious }
  - { item: monsters.sea-hag.horrific-appearance }
  - { item: monsters.sea-hag.claws }
  - { item: monsters.sea-hag.death-glare }
  - { item: monsters.sea-hag.illusory-appearance }
