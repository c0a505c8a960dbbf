id: monsters.iron-golem
type: monster
fields:
  challenge: 16
  creatureType: construct
  size: large
  ac: 20
  hp: 210
  hitDice: 20d10 + 100
  str: 24
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  darkvision: 120
  immunities: [damage.fire, damage.poison, damage.psychic, nonmagical-not-adamantine]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.petrified,
     conditions.poisoned]
  exhaustionImmune: true
  limited: [monsters.iron-golem.poison-breath]
grants:
  - { item: monsters.iron-golem.fire-absorption }
  - { item: monster-actions.immutable-form }
  - { item: monster-actions.magic-resistance }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.iron-golem.multiattack }
  - { item: monsters.iron-golem.slam }
  - { item: monsters.iron-golem.sword }
