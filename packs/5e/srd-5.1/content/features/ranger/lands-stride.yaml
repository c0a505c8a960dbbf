id: features.ranger.lands-stride
type: feature
effects:
  - { target: movement.landsStride, op: set, value: true }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.landsStride
