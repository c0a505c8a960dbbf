id: monsters.hobgoblin
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: lawful-evil
  ac: 18
  hp: 11
  hitDice: 2d8 + 2
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 9
  darkvision: 60
  languages: [languages.common, languages.goblin]
  actions:
    - monsters.hobgoblin.martial-advantage
    - monsters.hobgoblin.longsword
    - monsters.hobgoblin.longbow
