id: monsters.giant-spider
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 14
  hp: 26
  hitDice: 4d10 + 4
  str: 14
  dex: 16
  con: 12
  int: 2
  wis: 11
  cha: 4
  climb: 30
  blindsight: 10
  darkvision: 60
  skills: [skill.stealth]
  expertise: [skill.stealth]
  limited: [monsters.giant-spider.web]
  actions:
    - monsters.giant-spider.spider-climb
    - monsters.giant-spider.web-sense
    - monsters.giant-spider.web-walker
    - monsters.giant-spider.bite
