id: monsters.remorhaz
type: monster
fields:
  challenge: 11
  creatureType: monstrosity
  size: huge
  ac: 17
  hp: 195
  hitDice: 17d12 + 85
  str: 24
  dex: 13
  con: 21
  int: 4
  wis: 10
  cha: 5
  burrow: 20
  darkvision: 60
  tremorsense: 60
  immunities: [damage.cold, damage.fire]
  actions:
    - monsters.remorhaz.heated-body
    - monsters.remorhaz.bite
    - monsters.remorhaz.swallow
