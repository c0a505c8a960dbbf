id: monsters.awakened-tree
type: monster
fields:
  challenge: 2
  creatureType: plant
  size: huge
  ac: 13
  hp: 59
  hitDice: 7d12 + 14
  str: 19
  dex: 6
  con: 15
  int: 10
  wis: 10
  cha: 7
  speed: 20
  resistances: [damage.bludgeoning, damage.piercing]
  vulnerabilities: [damage.fire]
  actions:
    - monsters.awakened-tree.false-appearance
    - monsters.awakened-tree.slam
