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
  actions:
    - monsters.iron-golem.fire-absorption
    - monsters.iron-golem.immutable-form
    - monsters.iron-golem.magic-resistance
    - monsters.iron-golem.magic-weapons
    - monsters.iron-golem.multiattack
    - monsters.iron-golem.slam
    - monsters.iron-golem.sword
