id: monsters.fire-elemental
type: monster
fields:
  challenge: 5
  creatureType: elemental
  size: large
  alignment: neutral
  ac: 13
  hp: 102
  hitDice: 12d10 + 36
  str: 10
  dex: 17
  con: 16
  int: 6
  wis: 10
  cha: 7
  speed: 50
  darkvision: 60
  resistances: [nonmagical]
  immunities: [damage.fire, damage.poison]
  conditionImmunities:
    [conditions.grappled, conditions.paralyzed, conditions.petrified, conditions.poisoned,
     conditions.prone, conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  languages: [languages.primordial]
  actions:
    - monsters.fire-elemental.fire-form
    - monsters.fire-elemental.illumination
    - monsters.fire-elemental.water-susceptibility
    - monsters.fire-elemental.multiattack
    - monsters.fire-elemental.touch
