id: monsters.spider
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 12
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 14
  con: 8
  int: 1
  wis: 10
  cha: 2
  speed: 20
  climb: 20
  darkvision: 30
  skills: [skill.stealth]
  actions:
    - monsters.spider.spider-climb
    - monsters.spider.web-sense
    - monsters.spider.web-walker
    - monsters.spider.bite
