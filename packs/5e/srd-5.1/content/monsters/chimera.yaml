id: monsters.chimera
type: monster
fields:
  challenge: 6
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 14
  hp: 114
  hitDice: 12d10 + 48
  str: 19
  dex: 11
  con: 19
  int: 3
  wis: 14
  cha: 10
  fly: 60
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.draconic]
  limited: [monsters.chimera.fire-breath]
  actions:
    - monsters.chimera.multiattack
    - monsters.chimera.bite
    - monsters.chimera.horns
    - monsters.chimera.claws
