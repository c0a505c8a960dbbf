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
  actions:
    - traits.nimble-escape
    - monsters.goblin.scimitar
    - monsters.goblin.shortbow
