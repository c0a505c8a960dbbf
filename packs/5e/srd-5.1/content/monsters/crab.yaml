id: monsters.crab
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 11
  hp: 2
  hitDice: 1d4
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 2
  speed: 20
  swim: 20
  blindsight: 30
  skills: [skill.stealth]
  actions:
    - monsters.crab.amphibious
    - monsters.crab.claw
