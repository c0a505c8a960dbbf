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
  actions:
    - monsters.flesh-golem.berserk
    - monsters.flesh-golem.aversion-of-fire
    - monsters.flesh-golem.immutable-form
    - monsters.flesh-golem.lightning-absorption
    - monsters.flesh-golem.magic-resistance
    - monsters.flesh-golem.magic-weapons
    - monsters.flesh-golem.multiattack
    - monsters.flesh-golem.slam
