id: monsters.magma-mephit
type: monster
fields:
  challenge: 0.5
  creatureType: elemental
  size: small
  alignment: neutral-evil
  ac: 11
  hp: 22
  hitDice: 5d6 + 5
  str: 8
  dex: 12
  con: 12
  int: 7
  wis: 10
  cha: 10
  fly: 30
  darkvision: 60
  skills: [skill.stealth]
  immunities: [damage.fire, damage.poison]
  vulnerabilities: [damage.cold]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.primordial]
  innateOnce: [spells.heat-metal]
  limited: [monsters.magma-mephit.fire-breath]
  actions:
    - monsters.magma-mephit.death-burst
    - monsters.magma-mephit.false-appearance
    - monsters.magma-mephit.claws
  spellcasting: [monsters.magma-mephit.innate-spellcasting]
