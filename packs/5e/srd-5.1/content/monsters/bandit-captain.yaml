id: monsters.bandit-captain
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: any-non-lawful
  ac: 15
  hp: 65
  hitDice: 10d8 + 20
  str: 15
  dex: 16
  con: 14
  int: 14
  wis: 11
  cha: 14
  saves: [save.str, save.dex, save.wis]
  skills: [skill.athletics, skill.deception]
  actions:
    - monsters.bandit-captain.multiattack
    - monsters.bandit-captain.multiattack-ranged
    - monsters.bandit-captain.scimitar
    - monsters.bandit-captain.dagger
    - monsters.bandit-captain.parry
