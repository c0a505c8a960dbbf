id: monsters.giant-wolf-spider
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 13
  hp: 11
  hitDice: 2d8 + 2
  str: 12
  dex: 16
  con: 13
  int: 3
  wis: 12
  cha: 4
  speed: 40
  climb: 40
  blindsight: 10
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.giant-wolf-spider.spider-climb
    - monsters.giant-wolf-spider.web-sense
    - monsters.giant-wolf-spider.web-walker
    - monsters.giant-wolf-spider.bite
