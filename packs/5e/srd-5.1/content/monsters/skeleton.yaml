id: monsters.skeleton
type: monster
fields:
  challenge: 0.25
  creatureType: undead
  alignment: lawful-evil
  ac: 13
  hp: 13
  hitDice: 2d8 + 4
  str: 10
  dex: 14
  con: 15
  int: 6
  wis: 8
  cha: 5
  darkvision: 60
  immunities: [damage.poison]
  vulnerabilities: [damage.bludgeoning]
  conditionImmunities: [conditions.poisoned]
  exhaustionImmune: true
  actions:
    - monsters.skeleton.shortsword
    - monsters.skeleton.shortbow
