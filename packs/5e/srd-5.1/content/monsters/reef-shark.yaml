id: monsters.reef-shark
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  ac: 12
  hp: 22
  hitDice: 4d8 + 4
  str: 14
  dex: 13
  con: 13
  int: 1
  wis: 10
  cha: 4
  speed: 0
  swim: 40
  blindsight: 30
  skills: [skill.perception]
  actions:
    - monsters.reef-shark.pack-tactics
    - monsters.reef-shark.water-breathing
    - monsters.reef-shark.bite
