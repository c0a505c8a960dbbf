id: monsters.lemure
type: monster
fields:
  challenge: 0
  creatureType: fiend
  alignment: lawful-evil
  ac: 7
  hp: 13
  hitDice: 3d8
  str: 10
  dex: 5
  con: 11
  int: 1
  wis: 11
  cha: 3
  speed: 15
  darkvision: 120
  resistances: [damage.cold]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.charmed, conditions.frightened, conditions.poisoned]
  languages: [languages.infernal]
  actions:
    - monsters.lemure.devils-sight
    - monsters.lemure.hellish-rejuvenation
    - monsters.lemure.fist
