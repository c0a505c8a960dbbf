id: fighting-styles.archery
type: fightingStyle
effects:
  - target: { rolls: [attack.ranged] }
    op: add
    value: 2
    when: "'weapon' in roll.tags && !('melee' in roll.tags)"
