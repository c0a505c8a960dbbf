id: monsters.flying-sword
type: monster
fields:
  challenge: 0.25
  creatureType: construct
  size: small
  ac: 17
  hp: 17
  hitDice: 5d6
  str: 12
  dex: 15
  con: 11
  int: 1
  wis: 5
  cha: 1
  speed: 0
  fly: 50
  hover: true
  blindsight: 60
  saves: [save.dex]
  immunities: [damage.poison, damage.psychic]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.frightened, conditions.paralyzed,
     conditions.petrified, conditions.poisoned]
  actions:
    - monsters.flying-sword.antimagic-susceptibility
    - monsters.flying-sword.false-appearance
    - monsters.flying-sword.longsword
