id: fighting-styles.two-weapon-fighting
type: fightingStyle
effects:
  - { target: combat.offHandModifier, op: set, value: true }
