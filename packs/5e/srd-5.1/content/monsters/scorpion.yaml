id: monsters.scorpion
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 11
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 11
  con: 8
  int: 1
  wis: 8
  cha: 2
  speed: 10
  blindsight: 10
  actions:
    - monsters.scorpion.sting
