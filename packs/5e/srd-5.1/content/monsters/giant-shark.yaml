id: monsters.giant-shark
type: monster
fields:
  challenge: 5
  creatureType: beast
  size: huge
  ac: 13
  hp: 126
  hitDice: 11d12 + 55
  str: 23
  dex: 11
  con: 21
  int: 1
  wis: 10
  cha: 5
  speed: 0
  swim: 50
  blindsight: 60
  skills: [skill.perception]
  actions:
    - monsters.giant-shark.blood-frenzy
    - monsters.giant-shark.water-breathing
    - monsters.giant-shark.bite
