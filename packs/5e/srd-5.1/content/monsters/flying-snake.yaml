id: monsters.flying-snake
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: tiny
  ac: 14
  hp: 5
  hitDice: 2d4
  str: 4
  dex: 18
  con: 11
  int: 2
  wis: 12
  cha: 5
  fly: 60
  swim: 30
  blindsight: 10
  actions:
    - monsters.flying-snake.flyby
    - monsters.flying-snake.bite
