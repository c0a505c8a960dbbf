id: monsters.rug-of-smothering
type: monster
fields:
  challenge: 2
  creatureType: construct
  size: large
  ac: 12
  hp: 33
  hitDice: 6d10
  str: 17
  dex: 14
  con: 10
  int: 1
  wis: 3
  cha: 1
  speed: 10
  blindsight: 60
  immunities: [damage.poison, damage.psychic]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.frightened, conditions.paralyzed,
     conditions.petrified, conditions.poisoned]
  actions:
    - monsters.rug-of-smothering.antimagic-susceptibility
    - monsters.rug-of-smothering.damage-transfer
    - monsters.rug-of-smothering.false-appearance
    - monsters.rug-of-smothering.smother
