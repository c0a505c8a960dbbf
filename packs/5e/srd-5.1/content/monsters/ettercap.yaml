id: monsters.ettercap
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  alignment: neutral-evil
  ac: 13
  hp: 44
  hitDice: 8d8 + 8
  str: 14
  dex: 15
  con: 13
  int: 7
  wis: 12
  cha: 8
  climb: 30
  darkvision: 60
  skills: [skill.perception, skill.stealth, skill.survival]
  limited: [monsters.ettercap.web]
grants:
  - { item: monster-actions.spider-climb }
  - { item: monster-actions.web-sense }
  - { item: monster-actions.web-walker }
  - { item: monsters.ettercap.multiattack }
  - { item: monsters.ettercap.bite }
  - { item: monsters.ettercap.claws }
