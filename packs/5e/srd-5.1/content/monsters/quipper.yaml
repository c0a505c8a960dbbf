id: monsters.quipper
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 13
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  speed: 0
  swim: 40
  darkvision: 60
  actions:
    - monsters.quipper.blood-frenzy
    - monsters.quipper.water-breathing
    - monsters.quipper.bite
