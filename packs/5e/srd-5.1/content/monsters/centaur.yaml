id: monsters.centaur
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  size: large
  alignment: neutral-good
  ac: 12
  hp: 45
  hitDice: 6d10 + 12
  str: 18
  dex: 14
  con: 14
  int: 9
  wis: 13
  cha: 11
  speed: 50
  skills: [skill.athletics, skill.perception, skill.survival]
  languages: [languages.elvish, languages.sylvan]
  actions:
    - monsters.centaur.charge
    - monsters.centaur.multiattack
    - monsters.centaur.multiattack-ranged
    - monsters.centaur.pike
    - monsters.centaur.hooves
    - monsters.centaur.longbow
