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
  actions:
    - monsters.shield-guardian.bound
    - monsters.shield-guardian.regeneration
    - monsters.shield-guardian.spell-storing
    - monsters.shield-guardian.multiattack
    - monsters.shield-guardian.fist
    - monsters.shield-guardian.shield
