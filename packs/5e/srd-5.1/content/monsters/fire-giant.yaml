id: monsters.fire-giant
type: monster
fields:
  challenge: 9
  creatureType: giant
  size: huge
  alignment: lawful-evil
  ac: 18
  hp: 162
  hitDice: 13d12 + 78
  str: 25
  dex: 9
  con: 23
  int: 10
  wis: 14
  cha: 13
  saves: [save.dex, save.con, save.cha]
  skills: [skill.athletics, skill.perception]
  immunities: [damage.fire]
  languages: [languages.giant]
grants:
  - { item: monsters.fire-giant.multiattack }
  - { item: monsters.fire-giant.greatsword }
  - { item: monsters.fire-giant.rock }
