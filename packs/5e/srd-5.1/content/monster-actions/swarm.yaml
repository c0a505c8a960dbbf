id: monster-actions.swarm
type: monsterAction
fields: { kind: trait }
effects:
  - { target: { incoming: { fields: [hp.current], tags: [healing] } }, op: multiply, value: 0 }
  - { target: hp.temp, op: atMost, value: 0 }
