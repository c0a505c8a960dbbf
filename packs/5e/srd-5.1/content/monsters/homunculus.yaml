id: monsters.homunculus
type: monster
fields:
  challenge: 0
  creatureType: construct
  size: tiny
  alignment: neutral
  ac: 13
  hp: 5
  hitDice: 2d4
  str: 4
  dex: 15
  con: 11
  int: 10
  wis: 10
  cha: 7
  speed: 20
  fly: 40
  darkvision: 60
  immunities: [damage.poison]
  conditionImmunities: [conditions.charmed, conditions.poisoned]
  actions:
    - monsters.homunculus.telepathic-bond
    - monsters.homunculus.bite
