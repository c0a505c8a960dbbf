id: monsters.mage
type: monster
fields:
  challenge: 6
  creatureType: humanoid
  alignment: any
  ac: 12
  hp: 40
  hitDice: 9d8
  str: 9
  dex: 14
  con: 11
  int: 17
  wis: 12
  cha: 11
  saves: [save.int, save.wis]
  skills: [skill.arcana, skill.history]
  actions:
    - monsters.mage.dagger
  spellcasting: [monsters.mage.spellcasting]
