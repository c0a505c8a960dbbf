id: monsters.ice-mephit
type: monster
fields:
  challenge: 0.5
  creatureType: elemental
  size: small
  alignment: neutral-evil
  ac: 11
  hp: 21
  hitDice: 6d6
  str: 7
  dex: 13
  con: 10
  int: 9
  wis: 11
  cha: 12
  fly: 30
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  immunities: [damage.cold, damage.poison]
  vulnerabilities: [damage.bludgeoning, damage.fire]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.primordial]
  innateOnce: [spells.fog-cloud]
  limited: [monsters.ice-mephit.frost-breath]
  actions:
    - monsters.ice-mephit.death-burst
    - monsters.ice-mephit.false-appearance
    - monsters.ice-mephit.claws
  spellcasting: [monsters.ice-mephit.innate-spellcasting]
