id: monsters.gargoyle
type: monster
fields:
  challenge: 2
  creatureType: elemental
  alignment: chaotic-evil
  ac: 15
  hp: 52
  hitDice: 7d8 + 21
  str: 15
  dex: 11
  con: 16
  int: 6
  wis: 11
  cha: 7
  fly: 60
  darkvision: 60
  resistances: [nonmagical-not-adamantine]
  immunities: [damage.poison]
  conditionImmunities: [conditions.petrified, conditions.poisoned]
  exhaustionImmune: true
  languages: [languages.primordial]
  actions:
    - monsters.gargoyle.false-appearance
    - monsters.gargoyle.multiattack
    - monsters.gargoyle.bite
    - monsters.gargoyle.claws
