id: monsters.treant
type: monster
fields:
  challenge: 9
  creatureType: plant
  size: huge
  alignment: chaotic-good
  ac: 16
  hp: 138
  hitDice: 12d12 + 60
  str: 23
  dex: 8
  con: 21
  int: 12
  wis: 16
  cha: 12
  resistances: [damage.bludgeoning, damage.piercing]
  vulnerabilities: [damage.fire]
  languages: [languages.common, languages.druidic, languages.elvish, languages.sylvan]
  limited: [monsters.treant.animate-trees]
  actions:
    - monsters.treant.false-appearance
    - monsters.treant.siege-monster
    - monsters.treant.multiattack
    - monsters.treant.slam
    - monsters.treant.rock
