id: monsters.giant-constrictor-snake
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: huge
  ac: 12
  hp: 60
  hitDice: 8d12 + 8
  str: 19
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  swim: 30
  blindsight: 10
  skills: [skill.perception]
  actions:
    - monsters.giant-constrictor-snake.bite
    - monsters.giant-constrictor-snake.constrict
