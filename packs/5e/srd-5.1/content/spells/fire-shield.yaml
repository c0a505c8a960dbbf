id: spells.fire-shield
type: spell
fields:
  level: 4
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  material: true
  recipient: caster
  applied: true
  forms: [warm, chill]
  damage: 2d8
  damageType: fire
  damageChoices: [fire, cold]
  timing: later
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: "self.option == 'warm' || self.id == 'form-warm'"
    scope: applied
  - target: damage.resistances
    op: grant
    value: { tag: damage.fire }
    when: "self.option == 'chill' || self.id == 'form-chill'"
    scope: applied
