id: monsters.invisible-stalker
type: monster
fields:
  challenge: 6
  creatureType: elemental
  alignment: neutral
  ac: 14
  hp: 104
  hitDice: 16d8 + 32
  str: 16
  dex: 19
  con: 14
  int: 10
  wis: 15
  cha: 11
  speed: 50
  fly: 50
  hover: true
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception, skill.stealth]
  resistances: [nonmagical]
  immunities: [damage.poison]
  conditionImmunities:
    [conditions.grappled, conditions.paralyzed, conditions.petrified, conditions.poisoned,
     conditions.prone, conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  languages: [languages.common, languages.primordial]
  actions:
    - monsters.invisible-stalker.invisibility
    - monsters.invisible-stalker.faultless-tracker
    - monsters.invisible-stalker.multiattack
    - monsters.invisible-stalker.slam
