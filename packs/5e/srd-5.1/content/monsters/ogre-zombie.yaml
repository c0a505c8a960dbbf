id: monsters.ogre-zombie
type: monster
fields:
  challenge: 2
  creatureType: undead
  size: large
  alignment: neutral-evil
  ac: 8
  hp: 85
  hitDice: 9d10 + 36
  str: 19
  dex: 6
  con: 18
  int: 3
  wis: 6
  cha: 5
  darkvision: 60
  saves: [save.wis]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.common, languages.giant]
  actions:
    - monsters.ogre-zombie.undead-fortitude
    - monsters.ogre-zombie.morningstar
