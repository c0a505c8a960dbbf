id: monsters.giant-crab
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  ac: 15
  hp: 13
  hitDice: 3d8
  str: 13
  dex: 15
  con: 11
  int: 1
  wis: 9
  cha: 3
  swim: 30
  blindsight: 30
  skills: [skill.stealth]
  actions:
    - monsters.giant-crab.amphibious
    - monsters.giant-crab.claw
