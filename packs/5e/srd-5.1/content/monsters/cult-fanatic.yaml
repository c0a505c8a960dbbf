id: monsters.cult-fanatic
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: any-non-good
  ac: 13
  hp: 33
  hitDice: 6d8 + 6
  str: 11
  dex: 14
  con: 12
  int: 10
  wis: 13
  cha: 14
  skills: [skill.deception, skill.persuasion, skill.religion]
  languages: [languages.common]
  actions:
    - monsters.cult-fanatic.dark-devotion
    - monsters.cult-fanatic.multiattack
    - monsters.cult-fanatic.dagger
  spellcasting: [monsters.cult-fanatic.spellcasting]
