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
grants:
  - { item: monster-actions.spider-climb }
  - { item: monster-actions.web-sense }
  - { item: monster-actions.web-walker }
  - { item: monsters.giant-spider.bite }
