id: monsters.steam-mephit
type: monster
fields:
  challenge: 0.25
  creatureType: elemental
  size: small
  alignment: neutral-evil
  ac: 10
  hp: 21
  hitDice: 6d6
  str: 5
  dex: 11
  con: 10
  int: 11
  wis: 10
  cha: 12
  fly: 30
  darkvision: 60
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.primordial]
  innateOnce: [spells.blur]
  limited: [monsters.steam-mephit.steam-breath]
  actions:
    - monsters.steam-mephit.death-burst
    - monsters.steam-mephit.claws
  spellcasting: [monsters.steam-mephit.innate-spellcasting]
