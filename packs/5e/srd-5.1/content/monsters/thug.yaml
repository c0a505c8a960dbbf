id: monsters.thug
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: any-non-good
  ac: 11
  hp: 32
  hitDice: 5d8 + 10
  str: 15
  dex: 11
  con: 14
  int: 10
  wis: 10
  cha: 11
  skills: [skill.intimidation]
  languages: [languages.common]
  actions:
    - monsters.thug.pack-tactics
    - monsters.thug.multiattack
    - monsters.thug.mace
    - monsters.thug.heavy-crossbow
