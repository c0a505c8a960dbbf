id: monsters.giant-bat
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 13
  hp: 22
  hitDice: 4d10
  str: 15
  dex: 16
  con: 11
  int: 2
  wis: 12
  cha: 6
  speed: 10
  fly: 60
  blindsight: 60
  actions:
    - monsters.giant-bat.echolocation
    - monsters.giant-bat.keen-hearing
    - monsters.giant-bat.bite
