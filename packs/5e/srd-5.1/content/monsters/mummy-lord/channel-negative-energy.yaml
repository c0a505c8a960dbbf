id: monsters.mummy-lord.channel-negative-energy
type: monsterAction
fields: { kind: legendary, cost: 2, lasting: true }
effects:
  - target: { incoming: { fields: [hp.current], tags: [healing] } }
    op: multiply
    value: 0
    scope: applied
  - { target: healing.blocked, op: set, value: true, scope: applied }
