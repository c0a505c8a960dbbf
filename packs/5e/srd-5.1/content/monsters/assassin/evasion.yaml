id: monsters.assassin.evasion
type: monsterAction
fields: { kind: trait }
effects:
  - target: { incoming: { fields: [hp.current], tags: [save-half] } }
    op: multiply
    value: "'save-success' in incoming.tags ? 0 : 0.5"
    when: "'save.dex' in incoming.tags"
