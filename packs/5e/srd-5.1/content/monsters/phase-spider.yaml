id: monsters.phase-spider
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  size: large
  ac: 13
  hp: 32
  hitDice: 5d10 + 5
  str: 15
  dex: 15
  con: 12
  int: 6
  wis: 10
  cha: 6
  climb: 30
  darkvision: 60
  skills: [skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.phase-spider.ethereal-jaunt
    - monsters.phase-spider.spider-climb
    - monsters.phase-spider.web-walker
    - monsters.phase-spider.bite
