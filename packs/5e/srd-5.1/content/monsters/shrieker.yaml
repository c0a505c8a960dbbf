id: monsters.shrieker
type: monster
fields:
  challenge: 0
  creatureType: plant
  ac: 5
  hp: 13
  hitDice: 3d8
  str: 1
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  speed: 0
  blindsight: 30
  conditionImmunities: [conditions.blinded, conditions.frightened]
  actions:
    - monsters.shrieker.false-appearance
    - monsters.shrieker.shriek
