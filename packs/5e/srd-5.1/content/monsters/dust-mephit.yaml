id: monsters.dust-mephit
type: monster
fields:
  challenge: 0.5
  creatureType: elemental
  size: small
  alignment: neutral-evil
  ac: 12
  hp: 17
  hitDice: 5d6
  str: 5
  dex: 14
  con: 10
  int: 9
  wis: 11
  cha: 10
  fly: 30
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  immunities: [damage.poison]
  vulnerabilities: [damage.fire]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.primordial]
  innateOnce: [spells.sleep]
  limited: [monsters.dust-mephit.blinding-breath]
  actions:
    - monsters.dust-mephit.death-burst
    - monsters.dust-mephit.claws
  spellcasting: [monsters.dust-mephit.innate-spellcasting]
