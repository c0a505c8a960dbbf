id: monsters.kraken
type: monster
fields:
  challenge: 23
  creatureType: monstrosity
  size: gargantuan
  alignment: chaotic-evil
  ac: 18
  hp: 472
  hitDice: 27d20 + 189
  str: 30
  dex: 11
  con: 25
  int: 22
  wis: 18
  cha: 20
  speed: 20
  swim: 60
  truesight: 120
  telepathy: 120
  saves: [save.str, save.dex, save.con, save.int, save.wis]
  immunities: [damage.lightning, nonmagical]
  conditionImmunities: [conditions.frightened, conditions.paralyzed]
  languages: [languages.abyssal, languages.celestial, languages.infernal, languages.primordial]
  legendaryActions: 3
grants:
  - { item: monster-actions.amphibious }
  - { item: monsters.kraken.freedom-of-movement }
  - { item: monster-actions.siege-monster }
  - { item: monsters.kraken.multiattack }
  - { item: monsters.kraken.bite }
  - { item: monsters.kraken.tentacle }
  - { item: monsters.kraken.fling }
  - { item: monsters.kraken.lightning-storm }
  - { item: monsters.kraken.tentacle-attack }
  - { item: monsters.kraken.legendary-fling }
  - { item: monsters.kraken.legendary-lightning-storm }
  - { item: monsters.kraken.ink-cloud }
