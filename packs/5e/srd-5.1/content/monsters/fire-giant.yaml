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
  actions:
    - monsters.fire-giant.multiattack
    - monsters.fire-giant.greatsword
    - monsters.fire-giant.rock
