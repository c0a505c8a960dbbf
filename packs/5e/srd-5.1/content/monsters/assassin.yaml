id: monsters.assassin
type: monster
fields:
  challenge: 8
  creatureType: humanoid
  alignment: any-non-good
  ac: 15
  hp: 78
  hitDice: 12d8 + 24
  str: 11
  dex: 16
  con: 14
  int: 13
  wis: 11
  cha: 10
  saves: [save.dex, save.int]
  skills: [skill.acrobatics, skill.deception, skill.perception, skill.stealth]
  expertise: [skill.stealth]
  resistances: [damage.poison]
  languages: [languages.thieves-cant]
  actions:
    - monsters.assassin.assassinate
    - monsters.assassin.evasion
    - monsters.assassin.sneak-attack
    - monsters.assassin.multiattack
    - monsters.assassin.shortsword
    - monsters.assassin.light-crossbow
