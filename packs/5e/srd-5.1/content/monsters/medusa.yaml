id: monsters.medusa
type: monster
fields:
  challenge: 6
  creatureType: monstrosity
  alignment: lawful-evil
  ac: 15
  hp: 127
  hitDice: 17d8 + 51
  str: 10
  dex: 15
  con: 16
  int: 12
  wis: 13
  cha: 15
  darkvision: 60
  skills: [skill.deception, skill.insight, skill.perception, skill.stealth]
  languages: [languages.common]
  actions:
    - monsters.medusa.petrifying-gaze
    - monsters.medusa.multiattack
    - monsters.medusa.multiattack-ranged
    - monsters.medusa.snake-hair
    - monsters.medusa.shortsword
    - monsters.medusa.longbow
