id: monsters.air-elemental
type: monster
fields:
  challenge: 5
  creatureType: elemental
  size: large
  alignment: neutral
  ac: 15
  hp: 90
  hitDice: 12d10 + 24
  str: 14
  dex: 20
  con: 14
  int: 6
  wis: 10
  cha: 6
  speed: 0
  fly: 90
  hover: true
  darkvision: 60
  resistances: [damage.lightning, damage.thunder, nonmagical]
  immunities: [damage.poison]
  conditionImmunities:
    [conditions.grappled, conditions.paralyzed, conditions.petrified, conditions.poisoned,
     conditions.prone, conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  languages: [languages.primordial]
  limited: [monsters.air-elemental.whirlwind]
  actions:
    - monsters.air-elemental.air-form
    - monsters.air-elemental.multiattack
    - monsters.air-elemental.slam
