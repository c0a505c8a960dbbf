id: monsters.swarm-of-bats
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 12
  hp: 22
  hitDice: 5d8
  str: 5
  dex: 15
  con: 10
  int: 2
  wis: 12
  cha: 4
  speed: 0
  fly: 30
  blindsight: 60
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-bats.echolocation
    - monsters.swarm-of-bats.keen-hearing
    - monsters.swarm-of-bats.swarm
    - monsters.swarm-of-bats.bites
