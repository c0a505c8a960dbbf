id: monsters.hell-hound
type: monster
fields:
  challenge: 3
  creatureType: fiend
  alignment: lawful-evil
  ac: 15
  hp: 45
  hitDice: 7d8 + 14
  str: 17
  dex: 12
  con: 14
  int: 6
  wis: 13
  cha: 6
  speed: 50
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.infernal]
  limited: [monsters.hell-hound.fire-breath]
  actions:
    - monsters.hell-hound.keen-hearing-and-smell
    - monsters.hell-hound.pack-tactics
    - monsters.hell-hound.bite
