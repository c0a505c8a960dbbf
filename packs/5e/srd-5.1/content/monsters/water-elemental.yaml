id: monsters.water-elemental
type: monster
fields:
  challenge: 5
  creatureType: elemental
  size: large
  alignment: neutral
  ac: 14
  hp: 114
  hitDice: 12d10 + 48
  str: 18
  dex: 14
  con: 18
  int: 5
  wis: 10
  cha: 8
  swim: 90
  darkvision: 60
  resistances: [damage.acid, nonmagical]
  immunities: [damage.poison]
  conditionImmunities:
    [conditions.grappled, conditions.paralyzed, conditions.petrified, conditions.poisoned,
     conditions.prone, conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  languages: [languages.primordial]
  limited: [monsters.water-elemental.whelm]
  actions:
    - monsters.water-elemental.water-form
    - monsters.water-elemental.freeze
    - monsters.water-elemental.multiattack
    - monsters.water-elemental.slam
