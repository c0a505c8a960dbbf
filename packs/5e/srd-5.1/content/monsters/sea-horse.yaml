id: monsters.sea-horse
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 11
  hp: 1
  hitDice: 1d4 - 1
  str: 1
  dex: 12
  con: 8
  int: 1
  wis: 10
  cha: 2
  speed: 0
  swim: 20
  actions:
    - monsters.sea-horse.water-breathing
effects:
  - { target: challenge.usualXp, op: set, value: 0, when: challenge.rating == 0 }
