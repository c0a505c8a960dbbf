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
  actions:
    - monsters.giant-octopus.hold-breath
    - monsters.giant-octopus.underwater-camouflage
    - monsters.giant-octopus.water-breathing
    - monsters.giant-octopus.tentacles
