id: monsters.swarm-of-wasps
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  ac: 12
  hp: 22
  hitDice: 5d8
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  speed: 5
  fly: 30
  blindsight: 10
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-wasps.swarm
    - monsters.swarm-of-wasps.bites
