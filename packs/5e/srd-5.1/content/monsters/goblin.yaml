id: monsters.goblin
type: monster
fields:
  challenge: 0.25
  creatureType: humanoid
  size: small
  alignment: neutral-evil
  ac: 15
  hp: 7
  hitDice: 2d6
  str: 8
  dex: 14
  con: 10
  int: 10
  wis: 8
  cha: 8
  darkvision: 60
  skills: [skill.stealth]
  expertise: [skill.stealth]
  languages: [languages.common, languages.goblin]
grants:
  - { item: monsters.goblin.nimble-escape }
  - { item: monsters.goblin.scimitar }
  - { item: monsters.goblin.shortbow }
