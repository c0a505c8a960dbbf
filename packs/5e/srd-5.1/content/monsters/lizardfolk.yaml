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
grants:
  - { item: monster-actions.hold-breath }
  - { item: monsters.lizardfolk.multiattack }
  - { item: monsters.lizardfolk.bite }
  - { item: monsters.lizardfolk.heavy-club }
  - { item: monsters.lizardfolk.javelin }
  - { item: monsters.lizardfolk.spiked-shield }
