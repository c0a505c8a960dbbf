id: monsters.octopus
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: small
  ac: 12
  hp: 3
  hitDice: 1d6
  str: 4
  dex: 15
  con: 11
  int: 3
  wis: 10
  cha: 4
  speed: 5
  swim: 30
  darkvision: 30
  skills: [skill.perception, skill.stealth]
  limited: [monsters.octopus.ink-cloud]
  actions:
    - monsters.octopus.hold-breath
    - monsters.octopus.underwater-camouflage
    - monsters.octopus.water-breathing
    - monsters.octopus.tentacles
