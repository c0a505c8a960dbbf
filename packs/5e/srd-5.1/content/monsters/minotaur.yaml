id: monsters.minotaur
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 14
  hp: 76
  hitDice: 9d10 + 27
  str: 18
  dex: 11
  con: 16
  int: 6
  wis: 16
  cha: 9
  speed: 40
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.abyssal]
  actions:
    - monsters.minotaur.charge
    - monsters.minotaur.labyrinthine-recall
    - monsters.minotaur.reckless
    - monsters.minotaur.greataxe
    - monsters.minotaur.gore
