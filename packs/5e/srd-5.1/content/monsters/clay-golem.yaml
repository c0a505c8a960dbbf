id: monsters.clay-golem
type: monster
fields:
  challenge: 9
  creatureType: construct
  size: large
  ac: 14
  hp: 133
  hitDice: 14d10 + 56
  str: 20
  dex: 9
  con: 18
  int: 3
  wis: 8
  cha: 1
  speed: 20
  darkvision: 60
  immunities: [damage.acid, damage.poison, damage.psychic, nonmagical-not-adamantine]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.petrified,
     conditions.poisoned]
  exhaustionImmune: true
  limited: [monsters.clay-golem.haste]
  actions:
    - monsters.clay-golem.acid-absorption
    - monsters.clay-golem.berserk
    - monsters.clay-golem.immutable-form
    - monsters.clay-golem.magic-resistance
    - monsters.clay-golem.magic-weapons
    - monsters.clay-golem.multiattack
    - monsters.clay-golem.slam
