id: features.barbarian.danger-sense
type: feature
effects:
  - { target: barbarian.dangerSense, op: set, value: true }
  - target: { rolls: [save.dex] }
    op: rollModifier
    value: { kind: advantage }
    when: >-
      (situational.dangerSense || 'danger' in roll.tags && !situational.unseenDanger)
      && !conditions.blinded && !conditions.incapacitated
      && !(@conditions.deafened in conditions.active)
