id: monsters.blood-hawk
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: small
  ac: 12
  hp: 7
  hitDice: 2d6
  str: 6
  dex: 14
  con: 10
  int: 3
  wis: 14
  cha: 5
  speed: 10
  fly: 60
  skills: [skill.perception]
  actions:
    - monsters.blood-hawk.keen-sight
    - monsters.blood-hawk.pack-tactics
    - monsters.blood-hawk.beak
