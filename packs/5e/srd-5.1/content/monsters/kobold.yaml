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
  actions:
    - monsters.kobold.sunlight-sensitivity
    - monsters.kobold.pack-tactics
    - monsters.kobold.dagger
    - monsters.kobold.sling
