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
grants:
  - { item: monsters.fire-elemental.fire-form }
  - { item: monsters.fire-elemental.illumination }
  - { item: monsters.fire-elemental.water-susceptibility }
  - { item: monsters.fire-elemental.multiattack }
  - { item: monsters.fire-elemental.touch }
