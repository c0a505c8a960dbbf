id: monsters.noble
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: any
  ac: 15
  hp: 9
  hitDice: 2d8
  str: 11
  dex: 12
  con: 11
  int: 12
  wis: 14
  cha: 16
  skills: [skill.deception, skill.insight, skill.persuasion]
  actions:
    - monsters.noble.rapier
    - monsters.noble.parry
