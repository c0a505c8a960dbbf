id: monsters.troll.regeneration
type: monsterAction
fields: { kind: trait, heal: 10, affects: itself }
effects:
  - { target: life.atZero, op: set, value: "'regenerates'" }
