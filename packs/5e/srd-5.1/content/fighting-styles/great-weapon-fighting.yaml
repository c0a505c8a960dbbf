id: fighting-styles.great-weapon-fighting
type: fightingStyle
effects:
  - target: { rolls: [damage.weapon] }
    op: rollModifier
    value: { kind: reroll, below: 2, once: true }
    when: "'melee' in roll.tags && 'two-handed' in roll.tags"
