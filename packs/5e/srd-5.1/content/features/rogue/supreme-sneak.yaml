id: features.rogue.supreme-sneak
type: feature
effects:
  - { target: rogue.supremeSneak, op: set, value: true }
  - target: { rolls: [skill.stealth] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.supremeSneak
