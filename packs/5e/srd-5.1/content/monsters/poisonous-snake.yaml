id: monsters.poisonous-snake
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: tiny
  ac: 13
  hp: 2
  hitDice: 1d4
  str: 2
  dex: 16
  con: 11
  int: 1
  wis: 10
  cha: 3
  swim: 30
  blindsight: 10
  actions:
    - monsters.poisonous-snake.bite
