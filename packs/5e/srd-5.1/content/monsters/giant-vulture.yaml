id: monsters.giant-vulture
type: monster
fields:
  challenge: 1
  creatureType: beast
  size: large
  alignment: neutral-evil
  ac: 10
  hp: 22
  hitDice: 3d10 + 6
  str: 15
  dex: 10
  con: 15
  int: 6
  wis: 12
  cha: 7
  speed: 10
  fly: 60
  skills: [skill.perception]
  languages: [languages.common]
  actions:
    - monsters.giant-vulture.keen-sight-and-smell
    - monsters.giant-vulture.pack-tactics
    - monsters.giant-vulture.multiattack
    - monsters.giant-vulture.beak
    - monsters.giant-vulture.talons
