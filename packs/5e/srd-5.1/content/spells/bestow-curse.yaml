id: spells.bestow-curse
type: spell
fields:
  level: 3
  school: necromancy
  classes: [bard, cleric, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  applied: true
  upcastLasts: true
  concentrationBelow: 5
  forms: [str, dex, con, int, wis, cha, other]
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'str' || self.id == 'form-str'"
    scope: applied
  - target: { rolls: [check.dex, save.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'dex' || self.id == 'form-dex'"
    scope: applied
  - target: { rolls: [check.con, save.con] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'con' || self.id == 'form-con'"
    scope: applied
  - target: { rolls: [check.int, save.int] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'int' || self.id == 'form-int'"
    scope: applied
  - target: { rolls: [check.wis, save.wis] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'wis' || self.id == 'form-wis'"
    scope: applied
  - target: { rolls: [check.cha, save.cha] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'cha' || self.id == 'form-cha'"
    scope: applied
  - target: senses.dulled
    op: set
    value: true
    when: "self.option == 'wis' || self.id == 'form-wis'"
    scope: applied
