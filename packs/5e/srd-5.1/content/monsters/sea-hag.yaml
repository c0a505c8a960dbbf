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
  actions:
    - monsters.sea-hag.amphibious
    - monsters.sea-hag.horrific-appearance
    - monsters.sea-hag.claws
    - monsters.sea-hag.death-glare
    - monsters.sea-hag.illusory-appearance
