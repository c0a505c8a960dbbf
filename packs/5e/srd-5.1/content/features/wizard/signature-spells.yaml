id: features.wizard.signature-spells
type: feature
grantOnly: true
effects:
  - target: spells.ofLevel3
    op: grant
    value: { query: { type: spell, where: item.level == 3 } }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.signature1
      && flags.slot == 3 && !self.signatureSpell1Used
    value:
      id: first
      changes:
        - { type: setState, entry: self, key: signatureSpell1Used, value: true }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.signature2
      && flags.slot == 3 && !self.signatureSpell2Used
    value:
      id: second
      changes:
        - { type: setState, entry: self, key: signatureSpell2Used, value: true }
  - target: { steps: [rest.short] }
    op: changes
    value:
      changes:
        - type: setState
          when: self.signatureSpell1Used
          entry: self
          key: signatureSpell1Used
          value: false
        - type: setState
          when: self.signatureSpell2Used
          entry: self
          key: signatureSpell2Used
          value: false
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/first']" }
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/second']" }
choices:
  - id: first
    from: { type: spell, where: "'wizard' in item.classes && item.level == 3" }
    eligible: item.id in spells.wizardBook
    unique: signature-spell
    recommend: >-
      filterList([@spells.fireball, @spells.counterspell] + spells.wizardBook, x in spells.wizardBook
      && x in spells.ofLevel3 && !(x in spells.signature1 + spells.signature2))[0]
    effects:
      - { target: spells.wizard, op: grant, value: { formula: pick.id } }
      - { target: spells.signature1, op: grant, value: { formula: pick.id } }
      - { target: spells.free, op: grant, value: { formula: pick.id } }
  - id: second
    from: { type: spell, where: "'wizard' in item.classes && item.level == 3" }
    eligible: item.id in spells.wizardBook
    unique: signature-spell
    recommend: >-
      filterList([@spells.fireball, @spells.counterspell] + spells.wizardBook, x in spells.wizardBook
      && x in spells.ofLevel3 && !(x in spells.signature1 + spells.signature2))[0]
    effects:
      - { target: spells.wizard, op: grant, value: { formula: pick.id } }
      - { target: spells.signature2, op: grant, value: { formula: pick.id } }
      - { target: spells.free, op: grant, value: { formula: pick.id } }
