id: monsters.swarm-of-poisonous-snakes
type: monster
fields:
  challenge: 2
  creatureType: beast
  ac: 14
  hp: 36
  hitDice: 8d8
  str: 8
  dex: 18
  con: 11
  int: 1
  wis: 10
  cha: 3
  swim: 30
  blindsight: 10
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-poisonous-snakes.swarm
    - monsters.swarm-of-poisonous-snakes.bites
