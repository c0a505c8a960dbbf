id: monsters.animated-armor
type: monster
fields:
  challenge: 1
  creatureType: construct
  ac: 18
  hp: 33
  hitDice: 6d8 + 6
  str: 14
  dex: 11
  con: 13
  int: 1
  wis: 3
  cha: 1
  speed: 25
  blindsight: 60
  immunities: [damage.poison, damage.psychic]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.deafened, conditions.frightened,
     conditions.paralyzed, conditions.petrified, conditions.poisoned]
  exhaustionImmune: true
  actions:
    - monsters.animated-armor.antimagic-susceptibility
    - monsters.animated-armor.false-appearance
    - monsters.animated-armor.multiattack
    - monsters.animated-armor.slam
