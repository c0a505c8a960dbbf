id: monsters.roper
type: monster
fields:
  challenge: 5
  creatureType: monstrosity
  size: large
  alignment: neutral-evil
  ac: 20
  hp: 93
  hitDice: 11d10 + 33
  str: 18
  dex: 8
  con: 17
  int: 7
  wis: 16
  cha: 6
  speed: 10
  climb: 10
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  actions:
    - monsters.roper.false-appearance
    - monsters.roper.grasping-tendrils
    - monsters.roper.spider-climb
    - monsters.roper.multiattack
    - monsters.roper.bite
    - monsters.roper.tendril
    - monsters.roper.reel
