id: monsters.shield-guardian
type: monster
fields:
  challenge: 7
  creatureType: construct
  size: large
  ac: 17
  hp: 142
  hitDice: 15d10 + 60
  str: 18
  dex: 8
  con: 18
  int: 7
  wis: 10
  cha: 3
  blindsight: 10
  darkvision: 60
  immunities: [damage.poison]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.poisoned]
  exhaustionImmune: true
grants:
  - { item: monsters.shield-guardian.bound }
  - { item: monster-actions.regeneration }
  - { item: monsters.shield-guardian.spell-storing }
  - { item: monsters.shield-guardian.multiattack }
  - { item: monsters.shield-guardian.fist }
  - { item: monsters.shield-guardian.shield }
