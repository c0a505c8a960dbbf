id: monsters.giant-centipede
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: small
  ac: 13
  hp: 4
  hitDice: 1d6 + 1
  str: 5
  dex: 14
  con: 12
  int: 1
  wis: 7
  cha: 3
  climb: 30
  blindsight: 30
  actions:
    - monsters.giant-centipede.bite
