id: monsters.frost-giant
type: monster
fields:
  challenge: 8
  creatureType: giant
  size: huge
  alignment: neutral-evil
  ac: 15
  hp: 138
  hitDice: 12d12 + 60
  str: 23
  dex: 9
  con: 21
  int: 9
  wis: 10
  cha: 12
  speed: 40
  saves: [save.con, save.wis, save.cha]
  skills: [skill.athletics, skill.perception]
  immunities: [damage.cold]
  languages: [languages.giant]
  actions:
    - monsters.frost-giant.multiattack
    - monsters.frost-giant.greataxe
    - monsters.frost-giant.rock
