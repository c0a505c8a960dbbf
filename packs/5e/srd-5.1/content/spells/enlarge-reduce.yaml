id: spells.enlarge-reduce
type: spell
fields:
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: con
  applied: true
  forms: [enlarge, reduce]
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: advantage }
    when: "self.option == 'enlarge' || self.id in ['concentration-enlarge', 'form-enlarge']"
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d4
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: enlarge
    when: "self.option == 'enlarge' || self.id in ['concentration-enlarge', 'form-enlarge']"
    scope: applied
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'reduce' || self.id in ['concentration-reduce', 'form-reduce']"
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: -1d4
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: reduce
    when: "self.option == 'reduce' || self.id in ['concentration-reduce', 'form-reduce']"
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: atLeast
    value: 1
    when: "self.option == 'reduce' || self.id in ['concentration-reduce', 'form-reduce']"
    scope: applied
