id: monsters.stone-giant
type: monster
fields:
  challenge: 7
  creatureType: giant
  size: huge
  alignment: neutral
  ac: 17
  hp: 126
  hitDice: 11d12 + 55
  str: 23
  dex: 15
  con: 20
  int: 10
  wis: 12
  cha: 9
  speed: 40
  darkvision: 60
  saves: [save.dex, save.con, save.wis]
  skills: [skill.athletics, skill.perception]
  expertise: [skill.athletics]
  languages: [languages.giant]
  actions:
    - monsters.stone-giant.stone-camouflage
    - monsters.stone-giant.multiattack
    - monsters.stone-giant.greatclub
    - monsters.stone-giant.rock
    - monsters.stone-giant.rock-catching
