id: monsters.giant-poisonous-snake
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 14
  hp: 11
  hitDice: 2d8 + 2
  str: 10
  dex: 18
  con: 13
  int: 2
  wis: 10
  cha: 3
  swim: 30
  blindsight: 10
  skills: [skill.perception]
  actions:
    - monsters.giant-poisonous-snake.bite
