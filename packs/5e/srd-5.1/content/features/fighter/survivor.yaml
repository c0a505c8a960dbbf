id: features.fighter.survivor
type: feature
actions:
  - id: survivor
    tags: [feature]
    available: hp.current > 0 && hp.current * 2 <= hp.max
    steps:
      - { id: mend, kind: action, use: heal, params: { amount: 'max(0, 5 + abilities.con.mod)' } }
