id: monsters.ghoul
type: monster
fields:
  challenge: 1
  creatureType: undead
  alignment: chaotic-evil
  ac: 12
  hp: 22
  hitDice: 5d8
  str: 13
  dex: 15
  con: 10
  int: 7
  wis: 10
  cha: 6
  darkvision: 60
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned, conditions.charmed]
  exhaustionImmune: true
  languages: [languages.common]
  actions:
    - monsters.ghoul.bite
    - monsters.ghoul.claws
