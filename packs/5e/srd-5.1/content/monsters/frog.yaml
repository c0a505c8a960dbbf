id: monsters.frog
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 11
  hp: 1
  hitDice: 1d4 - 1
  str: 1
  dex: 13
  con: 8
  int: 1
  wis: 8
  cha: 3
  speed: 20
  swim: 20
  darkvision: 30
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.frog.amphibious
    - monsters.frog.standing-leap
effects:
  - { target: challenge.usualXp, op: set, value: 0, when: challenge.rating == 0 }
