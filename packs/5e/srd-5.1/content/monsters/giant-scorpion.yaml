id: monsters.giant-scorpion
type: monster
fields:
  challenge: 3
  creatureType: beast
  size: large
  ac: 15
  hp: 52
  hitDice: 7d10 + 14
  str: 15
  dex: 13
  con: 15
  int: 1
  wis: 9
  cha: 3
  speed: 40
  blindsight: 60
  actions:
    - monsters.giant-scorpion.claw
    - monsters.giant-scorpion.multiattack
    - monsters.giant-scorpion.sting
