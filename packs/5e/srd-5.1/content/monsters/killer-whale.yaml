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
grants:
  - { item: monster-actions.echolocation }
  - { item: monsters.killer-whale.hold-breath }
  - { item: monster-actions.keen-hearing }
  - { item: monsters.killer-whale.bite }
