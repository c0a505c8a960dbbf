id: monsters.constrictor-snake
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 12
  hp: 13
  hitDice: 2d10 + 2
  str: 15
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  swim: 30
  blindsight: 10
  actions:
    - monsters.constrictor-snake.bite
    - monsters.constrictor-snake.constrict
