id: features.cleric.disciple-of-life
type: feature
effects:
  - target: { rolls: [healing.spell] }
    op: add
    value: 2 + params.slot
    when: has(params.slot) && params.slot > 0
