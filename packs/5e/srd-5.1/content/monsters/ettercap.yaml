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
  actions:
    - monsters.ettercap.spider-climb
    - monsters.ettercap.web-sense
    - monsters.ettercap.web-walker
    - monsters.ettercap.multiattack
    - monsters.ettercap.bite
    - monsters.ettercap.claws
