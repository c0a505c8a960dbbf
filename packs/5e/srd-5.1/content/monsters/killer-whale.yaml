id: monsters.killer-whale
type: monster
fields:
  challenge: 3
  creatureType: beast
  size: huge
  ac: 12
  hp: 90
  hitDice: 12d12 + 12
  str: 19
  dex: 10
  con: 13
  int: 3
  wis: 12
  cha: 7
  speed: 0
  swim: 60
  blindsight: 120
  skills: [skill.perception]
  actions:
    - monsters.killer-whale.echolocation
    - monsters.killer-whale.hold-breath
    - monsters.killer-whale.keen-hearing
    - monsters.killer-whale.bite
