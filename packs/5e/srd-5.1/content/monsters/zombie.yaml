id: monsters.zombie
type: monster
fields:
  challenge: 0.25
  creatureType: undead
  alignment: neutral-evil
  ac: 8
  hp: 22
  hitDice: 3d8 + 9
  str: 13
  dex: 6
  con: 16
  int: 3
  wis: 6
  cha: 5
  speed: 20
  darkvision: 60
  saves: [save.wis]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  actions:
    - monsters.zombie.undead-fortitude
    - monsters.zombie.slam
