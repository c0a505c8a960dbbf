id: monsters.flesh-golem
type: monster
fields:
  challenge: 5
  creatureType: construct
  alignment: neutral
  ac: 9
  hp: 93
  hitDice: 11d8 + 44
  str: 19
  dex: 9
  con: 18
  int: 6
  wis: 10
  cha: 5
  darkvision: 60
  immunities: [damage.lightning, damage.poison, nonmagical-not-adamantine]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.petrified,
     conditions.poisoned]
  exhaustionImmune: true
grants:
  - { item: monsters.flesh-golem.berserk }
  - { item: monsters.flesh-golem.aversion-of-fire }
  - { item: monster-actions.immutable-form }
  - { item: monster-actions.lightning-absorption }
  - { item: monster-actions.magic-resistance }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.flesh-golem.multiattack }
  - { item: monsters.flesh-golem.slam }
