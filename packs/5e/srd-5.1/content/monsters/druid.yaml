id: monsters.druid
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: any
  ac: 11
  hp: 27
  hitDice: 5d8 + 5
  str: 10
  dex: 12
  con: 13
  int: 12
  wis: 15
  cha: 11
  skills: [skill.medicine, skill.nature, skill.perception]
  languages: [languages.druidic]
  actions:
    - monsters.druid.quarterstaff
    - monsters.druid.quarterstaff-shillelagh
  spellcasting: [monsters.druid.spellcasting]
