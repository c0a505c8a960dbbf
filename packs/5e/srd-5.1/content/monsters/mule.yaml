id: monsters.mule
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  ac: 10
  hp: 11
  hitDice: 2d8 + 2
  str: 14
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  speed: 40
  actions:
    - monsters.mule.beast-of-burden
    - monsters.mule.sure-footed
    - monsters.mule.hooves
