id: monsters.swarm-of-spiders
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
  speed: 20
  climb: 20
  blindsight: 10
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.petrified,
     conditions.prone, conditions.restrained, conditions.stunned]
grants:
  - { item: monster-actions.swarm }
  - { item: monster-actions.spider-climb }
  - { item: monster-actions.web-sense }
  - { item: monster-actions.web-walker }
  - { item: monsters.swarm-of-spiders.bites }
