id: monsters.azer
type: monster
fields:
  challenge: 2
  creatureType: elemental
  alignment: lawful-neutral
  ac: 17
  hp: 39
  hitDice: 6d8 + 12
  str: 17
  dex: 12
  con: 15
  int: 12
  wis: 13
  cha: 10
  saves: [save.con]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.primordial]
  actions:
    - monsters.azer.heated-body
    - monsters.azer.heated-weapons
    - monsters.azer.illumination
    - monsters.azer.warhammer
