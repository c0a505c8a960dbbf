id: monsters.dretch
type: monster
fields:
  challenge: 0.25
  creatureType: fiend
  size: small
  alignment: chaotic-evil
  ac: 11
  hp: 18
  hitDice: 4d6 + 4
  str: 11
  dex: 11
  con: 12
  int: 5
  wis: 8
  cha: 3
  speed: 20
  darkvision: 60
  telepathy: 60
  resistances: [damage.cold, damage.fire, damage.lightning]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  limited: [monsters.dretch.fetid-cloud]
  actions:
    - monsters.dretch.multiattack
    - monsters.dretch.bite
    - monsters.dretch.claws
