id: monsters.mule.beast-of-burden
type: monsterAction
fields: { kind: trait }
effects:
  - { target: carrying.capacity, op: multiply, value: 2 }
