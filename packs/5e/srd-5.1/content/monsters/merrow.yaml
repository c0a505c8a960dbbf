id: monsters.merrow
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 13
  hp: 45
  hitDice: 6d10 + 12
  str: 18
  dex: 10
  con: 15
  int: 8
  wis: 10
  cha: 9
  speed: 10
  swim: 40
  darkvision: 60
  languages: [languages.abyssal, languages.primordial]
  actions:
    - monsters.merrow.amphibious
    - monsters.merrow.multiattack
    - monsters.merrow.bite
    - monsters.merrow.claws
    - monsters.merrow.harpoon
