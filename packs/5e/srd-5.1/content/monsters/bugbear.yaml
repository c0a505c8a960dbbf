id: monsters.bugbear
type: monster
fields:
  challenge: 1
  creatureType: humanoid
  alignment: chaotic-evil
  ac: 16
  hp: 27
  hitDice: 5d8 + 5
  str: 15
  dex: 14
  con: 13
  int: 8
  wis: 11
  cha: 9
  darkvision: 60
  skills: [skill.stealth, skill.survival]
  expertise: [skill.stealth]
  languages: [languages.common, languages.goblin]
  actions:
    - monsters.bugbear.brute
    - monsters.bugbear.surprise-attack
    - monsters.bugbear.morningstar
    - monsters.bugbear.javelin
