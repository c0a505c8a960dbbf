id: monsters.archmage
type: monster
fields:
  challenge: 12
  creatureType: humanoid
  alignment: any
  ac: 12
  hp: 99
  hitDice: 18d8 + 18
  str: 10
  dex: 14
  con: 12
  int: 20
  wis: 15
  cha: 16
  saves: [save.int, save.wis]
  skills: [skill.arcana, skill.history]
  expertise: [skill.arcana, skill.history]
  resistances: [spell, nonmagical]
  actions:
    - monsters.archmage.magic-resistance
    - monsters.archmage.dagger
  spellcasting: [monsters.archmage.spellcasting]
