id: spells.contagion
type: spell
fields:
  level: 5
  school: necromancy
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: day
  durationAmount: 7
  verbal: true
  somatic: true
  attack: melee
  applied: true
  forms: [blinding-sickness, filth-fever, flesh-rot, mindfire, seizure, slimy-doom]
grants:
  - item: conditions.blinded
    scope: applied
    when: "self.option == 'blinding-sickness' || self.id == 'form-blinding-sickness'"
effects:
  - target: { rolls: [check.wis, save.wis] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'blinding-sickness' || self.id == 'form-blinding-sickness'"
    scope: applied
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'filth-fever' || self.id == 'form-filth-fever'"
    scope: applied
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "(self.option == 'filth-fever' || self.id == 'form-filth-fever') && 'using.str' in roll.tags"
    scope: applied
  - target: { rolls: [check.cha] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.acid }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.bludgeoning }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.cold }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.fire }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.force }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.lightning }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.necrotic }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.piercing }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.poison }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.psychic }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.radiant }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.slashing }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: damage.vulnerabilities
    op: grant
    value: { tag: damage.thunder }
    when: "self.option == 'flesh-rot' || self.id == 'form-flesh-rot'"
    scope: applied
  - target: { rolls: [check.int, save.int] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'mindfire' || self.id == 'form-mindfire'"
    scope: applied
  - target: { rolls: [check.dex, save.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'seizure' || self.id == 'form-seizure'"
    scope: applied
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "(self.option == 'seizure' || self.id == 'form-seizure') && 'using.dex' in roll.tags"
    scope: applied
  - target: { rolls: [check.con, save.con] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "self.option == 'slimy-doom' || self.id == 'form-slimy-doom'"
    scope: applied
  - target: senses.dulled
    op: set
    value: true
    when: "self.option == 'blinding-sickness' || self.id == 'form-blinding-sickness'"
    scope: applied
