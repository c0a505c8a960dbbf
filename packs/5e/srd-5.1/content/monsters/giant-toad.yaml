id: monsters.giant-toad
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  ac: 11
  hp: 39
  hitDice: 6d10 + 6
  str: 15
  dex: 13
  con: 13
  int: 2
  wis: 10
  cha: 3
  speed: 20
  swim: 40
  darkvision: 30
  actions:
    - monsters.giant-toad.amphibious
    - monsters.giant-toad.standing-leap
    - monsters.giant-toad.bite
    - monsters.giant-toad.swallow
