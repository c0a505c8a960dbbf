id: monsters.giant-octopus
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 11
  hp: 52
  hitDice: 8d10 + 8
  str: 17
  dex: 13
  con: 13
  int: 4
  wis: 10
  cha: 4
  speed: 10
  swim: 60
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception, skill.stealth]
  limited: [monsters.giant-octopus.ink-cloud]
grants:
  - { item: monsters.giant-octopus.hold-breath }
  - { item: monster-actions.underwater-camouflage }
  - { item: monster-actions.water-breathing }
  - { item: monsters.giant-octopus.tentacles }
