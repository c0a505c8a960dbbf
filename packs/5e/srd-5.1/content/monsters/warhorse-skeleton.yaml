id: monsters.warhorse-skeleton
type: monster
fields:
  challenge: 0.5
  creatureType: undead
  size: large
  alignment: lawful-evil
  ac: 13
  hp: 22
  hitDice: 3d10 + 6
  str: 18
  dex: 12
  con: 15
  int: 2
  wis: 8
  cha: 5
  speed: 60
  darkvision: 60
  immunities: [damage.poison]
  vulnerabilities: [damage.bludgeoning]
  conditionImmunities: [conditions.poisoned]
  exhaustionImmune: true
  actions:
    - monsters.warhorse-skeleton.hooves
