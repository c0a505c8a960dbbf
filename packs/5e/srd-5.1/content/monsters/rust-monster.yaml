id: monsters.rust-monster
type: monster
fields:
  challenge: 0.5
  creatureType: monstrosity
  ac: 14
  hp: 27
  hitDice: 5d8 + 5
  str: 13
  dex: 12
  con: 13
  int: 2
  wis: 13
  cha: 6
  speed: 40
  darkvision: 60
  actions:
    - monsters.rust-monster.iron-scent
    - monsters.rust-monster.rust-metal
    - monsters.rust-monster.bite
    - monsters.rust-monster.antennae
