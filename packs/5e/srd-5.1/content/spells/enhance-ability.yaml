id: spells.enhance-ability
type: spell
fields:
  level: 2
  school: transmutation
  classes: [bard, cleric, druid, sorcerer]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
  forms: [bear, bull, cat, eagle, fox, owl]
  upcasts: true
effects:
  - target: { rolls: [check.con] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'bear' || self.id in ['concentration-bear', 'form-bear']"
    scope: applied
  - target: { rolls: [check.str] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'bull' || self.id in ['concentration-bull', 'form-bull']"
    scope: applied
  - target: carrying.capacity
    op: multiply
    value: 2
    stackKey: source
    when: "self.option == 'bull' || self.id in ['concentration-bull', 'form-bull']"
    scope: applied
  - target: { rolls: [check.dex] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'cat' || self.id in ['concentration-cat', 'form-cat']"
    scope: applied
  - target: { rolls: [check.cha] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'eagle' || self.id in ['concentration-eagle', 'form-eagle']"
    scope: applied
  - target: { rolls: [check.int] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'fox' || self.id in ['concentration-fox', 'form-fox']"
    scope: applied
  - target: { rolls: [check.wis] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'owl' || self.id in ['concentration-owl', 'form-owl']"
    scope: applied
  - target: senses.sharpened
    op: set
    value: true
    when: "self.option == 'owl' || self.id in ['concentration-owl', 'form-owl']"
    scope: applied
