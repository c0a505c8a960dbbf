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
  actions:
    - monsters.kraken.amphibious
    - monsters.kraken.freedom-of-movement
    - monsters.kraken.siege-monster
    - monsters.kraken.multiattack
    - monsters.kraken.bite
    - monsters.kraken.tentacle
    - monsters.kraken.fling
    - monsters.kraken.lightning-storm
    - monsters.kraken.tentacle-attack
    - monsters.kraken.legendary-fling
    - monsters.kraken.legendary-lightning-storm
    - monsters.kraken.ink-cloud
