id: feats.grappler
type: feat
prerequisites:
  - { id: strength, when: abilities.str.score >= 13 }
effects:
  - { target: feats.grappler, op: set, value: true }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.grappling
