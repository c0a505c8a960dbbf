id: monsters.winter-wolf
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  size: large
  alignment: neutral-evil
  ac: 13
  hp: 75
  hitDice: 10d10 + 20
  str: 18
  dex: 13
  con: 14
  int: 7
  wis: 12
  cha: 8
  speed: 50
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.common, languages.giant, languages.winter-wolf]
  limited: [monsters.winter-wolf.cold-breath]
  actions:
    - monsters.winter-wolf.keen-hearing-and-smell
    - monsters.winter-wolf.pack-tactics
    - monsters.winter-wolf.snow-camouflage
    - monsters.winter-wolf.bite
