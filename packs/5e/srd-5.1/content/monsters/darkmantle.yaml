id: monsters.darkmantle
type: monster
fields:
  challenge: 0.5
  creatureType: monstrosity
  size: small
  ac: 11
  hp: 22
  hitDice: 5d6 + 5
  str: 16
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  speed: 10
  fly: 30
  blindsight: 60
  skills: [skill.stealth]
  limited: [monsters.darkmantle.darkness-aura]
  actions:
    - monsters.darkmantle.echolocation
    - monsters.darkmantle.false-appearance
    - monsters.darkmantle.crush
