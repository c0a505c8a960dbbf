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
grants:
  - { item: monsters.roper.false-appearance }
  - { item: monsters.roper.grasping-tendrils }
  - { item: monster-actions.spider-climb }
  - { item: monsters.roper.multiattack }
  - { item: monsters.roper.bite }
  - { item: monsters.roper.tendril }
  - { item: monsters.roper.reel }
