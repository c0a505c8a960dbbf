id: monsters.minotaur-skeleton
type: monster
fields:
  challenge: 2
  creatureType: undead
  size: large
  alignment: lawful-evil
  ac: 12
  hp: 67
  hitDice: 9d10 + 18
  str: 18
  dex: 11
  con: 15
  int: 6
  wis: 8
  cha: 5
  speed: 40
  darkvision: 60
  immunities: [damage.poison]
  vulnerabilities: [damage.bludgeoning]
  conditionImmunities: [conditions.poisoned]
  exhaustionImmune: true
  languages: [languages.abyssal]
  actions:
    - monsters.minotaur-skeleton.charge
    - monsters.minotaur-skeleton.greataxe
    - monsters.minotaur-skeleton.gore
