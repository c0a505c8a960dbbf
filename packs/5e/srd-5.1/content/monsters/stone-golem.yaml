id: monsters.stone-golem
type: monster
fields:
  challenge: 10
  creatureType: construct
  size: large
  ac: 17
  hp: 178
  hitDice: 17d10 + 85
  str: 22
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  darkvision: 120
  immunities: [damage.poison, damage.psychic, nonmagical-not-adamantine]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.petrified,
     conditions.poisoned]
  exhaustionImmune: true
  limited: [monsters.stone-golem.slow]
  actions:
    - monsters.stone-golem.immutable-form
    - monsters.stone-golem.magic-resistance
    - monsters.stone-golem.magic-weapons
    - monsters.stone-golem.multiattack
    - monsters.stone-golem.slam
