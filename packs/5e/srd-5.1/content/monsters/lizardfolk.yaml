id: monsters.lizardfolk
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: neutral
  ac: 15
  hp: 22
  hitDice: 4d8 + 4
  str: 15
  dex: 10
  con: 13
  int: 7
  wis: 12
  cha: 7
  swim: 30
  skills: [skill.perception, skill.stealth, skill.survival]
  expertise: [skill.stealth, skill.survival]
  languages: [languages.draconic]
  actions:
    - monsters.lizardfolk.hold-breath
    - monsters.lizardfolk.multiattack
    - monsters.lizardfolk.bite
    - monsters.lizardfolk.heavy-club
    - monsters.lizardfolk.javelin
    - monsters.lizardfolk.spiked-shield
