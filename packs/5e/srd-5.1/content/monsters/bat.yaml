id: monsters.bat
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 12
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 15
  con: 8
  int: 2
  wis: 12
  cha: 4
  speed: 5
  fly: 30
  blindsight: 60
  actions:
    - monsters.bat.echolocation
    - monsters.bat.keen-hearing
    - monsters.bat.bite
