id: monsters.ettin
type: monster
fields:
  challenge: 4
  creatureType: giant
  size: large
  alignment: chaotic-evil
  ac: 12
  hp: 85
  hitDice: 10d10 + 30
  str: 21
  dex: 8
  con: 17
  int: 6
  wis: 10
  cha: 8
  speed: 40
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.giant, languages.orc]
  actions:
    - monsters.ettin.two-heads
    - monsters.ettin.wakeful
    - monsters.ettin.multiattack
    - monsters.ettin.battleaxe
    - monsters.ettin.morningstar
