id: spells.protection-from-energy
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric, druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
  forms: [acid, cold, fire, lightning, thunder]
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.acid }
    when: "self.option == 'acid' || self.id in ['concentration-acid', 'form-acid']"
    scope: applied
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: "self.option == 'cold' || self.id in ['concentration-cold', 'form-cold']"
    scope: applied
  - target: damage.resistances
    op: grant
    value: { tag: damage.fire }
    when: "self.option == 'fire' || self.id in ['concentration-fire', 'form-fire']"
    scope: applied
  - target: damage.resistances
    op: grant
    value: { tag: damage.lightning }
    when: "self.option == 'lightning' || self.id in ['concentration-lightning', 'form-lightning']"
    scope: applied
  - target: damage.resistances
    op: grant
    value: { tag: damage.thunder }
    when: "self.option == 'thunder' || self.id in ['concentration-thunder', 'form-thunder']"
    scope: applied
