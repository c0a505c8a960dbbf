id: monsters.priest
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: any
  ac: 13
  hp: 27
  hitDice: 5d8 + 5
  str: 10
  dex: 10
  con: 12
  int: 13
  wis: 16
  cha: 13
  speed: 25
  skills: [skill.medicine, skill.persuasion, skill.religion]
  expertise: [skill.medicine]
  actions:
    - monsters.priest.divine-eminence
    - monsters.priest.mace
  spellcasting: [monsters.priest.spellcasting]
effects:
  - { target: skills.religion, op: add, value: 1 }
