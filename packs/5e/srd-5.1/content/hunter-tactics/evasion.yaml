id: hunter-tactics.evasion
type: hunterTactic
fields: { level: 15 }
effects:
  - { target: combat.evasion, op: set, value: true }
  - target: { incoming: { fields: [hp.current], tags: [save-half] } }
    op: multiply
    value: "'save-success' in incoming.tags ? 0.0 : 0.5"
    when: "'save.dex' in incoming.tags"
    stackKey: evasion
