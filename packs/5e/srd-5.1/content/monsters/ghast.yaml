id: monsters.ghast
type: monster
fields:
  challenge: 2
  creatureType: undead
  alignment: chaotic-evil
  ac: 13
  hp: 36
  hitDice: 8d8
  str: 16
  dex: 17
  con: 10
  int: 11
  wis: 10
  cha: 8
  darkvision: 60
  resistances: [damage.necrotic]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned, conditions.charmed]
  exhaustionImmune: true
  languages: [languages.common]
  actions:
    - monsters.ghast.stench
    - monsters.ghast.turn-defiance
    - monsters.ghast.bite
    - monsters.ghast.claws
