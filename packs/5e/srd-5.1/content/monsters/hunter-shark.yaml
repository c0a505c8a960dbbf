id: monsters.hunter-shark
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 12
  hp: 45
  hitDice: 6d10 + 12
  str: 18
  dex: 13
  con: 15
  int: 1
  wis: 10
  cha: 4
  speed: 0
  swim: 40
  blindsight: 30
  skills: [skill.perception]
  actions:
    - monsters.hunter-shark.blood-frenzy
    - monsters.hunter-shark.water-breathing
    - monsters.hunter-shark.bite
