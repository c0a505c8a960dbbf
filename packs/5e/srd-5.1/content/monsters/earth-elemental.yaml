id: monsters.earth-elemental
type: monster
fields:
  challenge: 5
  creatureType: elemental
  size: large
  alignment: neutral
  ac: 17
  hp: 126
  hitDice: 12d10 + 60
  str: 20
  dex: 8
  con: 20
  int: 5
  wis: 10
  cha: 5
  burrow: 30
  darkvision: 60
  tremorsense: 60
  resistances: [nonmagical]
  immunities: [damage.poison]
  vulnerabilities: [damage.thunder]
  conditionImmunities:
    [conditions.paralyzed, conditions.petrified, conditions.poisoned, conditions.unconscious]
  exhaustionImmune: true
  languages: [languages.primordial]
  actions:
    - monsters.earth-elemental.earth-glide
    - monsters.earth-elemental.siege-monster
    - monsters.earth-elemental.multiattack
    - monsters.earth-elemental.slam
