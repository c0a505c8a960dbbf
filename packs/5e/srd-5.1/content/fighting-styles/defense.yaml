id: fighting-styles.defense
type: fightingStyle
effects:
  - { target: combat.ac, op: add, value: 1, when: "'armor' in equipment.tags" }
