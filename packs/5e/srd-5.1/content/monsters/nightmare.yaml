id: monsters.nightmare
type: monster
fields:
  challenge: 3
  creatureType: fiend
  size: large
  alignment: neutral-evil
  ac: 13
  hp: 68
  hitDice: 8d10 + 24
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 15
  speed: 60
  fly: 90
  immunities: [damage.fire]
  languages: [languages.abyssal, languages.common, languages.infernal]
  actions:
    - monsters.nightmare.confer-fire-resistance
    - monsters.nightmare.illumination
    - monsters.nightmare.hooves
    - monsters.nightmare.ethereal-stride
