id: features.warlock.mystic-arcanum
type: feature
grantOnly: true
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.arcana
      && action.item.level == 6 && !self.arcanum6Used
    value:
      id: level-6
      flags: { slot: 6 }
      changes:
        - { type: setState, entry: self, key: arcanum6Used, value: true }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.arcana
      && action.item.level == 7 && !self.arcanum7Used
    value:
      id: level-7
      flags: { slot: 7 }
      changes:
        - { type: setState, entry: self, key: arcanum7Used, value: true }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.arcana
      && action.item.level == 8 && !self.arcanum8Used
    value:
      id: level-8
      flags: { slot: 8 }
      changes:
        - { type: setState, entry: self, key: arcanum8Used, value: true }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      has(action.self.id) && action.self.id == self.id && action.item.id in spells.arcana
      && action.item.level == 9 && !self.arcanum9Used
    value:
      id: level-9
      flags: { slot: 9 }
      changes:
        - { type: setState, entry: self, key: arcanum9Used, value: true }
  - target: { steps: [rest.long] }
    op: changes
    value:
      changes:
        - { type: setState, entry: self, key: arcanum6Used, value: false, when: self.arcanum6Used }
        - { type: setState, entry: self, key: arcanum7Used, value: false, when: self.arcanum7Used }
        - { type: setState, entry: self, key: arcanum8Used, value: false, when: self.arcanum8Used }
        - { type: setState, entry: self, key: arcanum9Used, value: false, when: self.arcanum9Used }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [11, 13, 15, 17]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/level-' + string(ceil(self.level / 2))]" }
choices:
  - id: level-6
    when: self.level >= 11
    from: { type: spell, where: "'warlock' in item.classes && item.level == 6" }
    recommend: '@spells.mass-suggestion'
    effects:
      - { target: spells.arcana, op: grant, value: { formula: pick.id } }
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
  - id: level-7
    when: self.level >= 13
    from: { type: spell, where: "'warlock' in item.classes && item.level == 7" }
    recommend: '@spells.forcecage'
    effects:
      - { target: spells.arcana, op: grant, value: { formula: pick.id } }
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
  - id: level-8
    when: self.level >= 15
    from: { type: spell, where: "'warlock' in item.classes && item.level == 8" }
    recommend: '@spells.dominate-monster'
    effects:
      - { target: spells.arcana, op: grant, value: { formula: pick.id } }
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
  - id: level-9
    when: self.level >= 17
    from: { type: spell, where: "'warlock' in item.classes && item.level == 9" }
    recommend: '@spells.foresight'
    effects:
      - { target: spells.arcana, op: grant, value: { formula: pick.id } }
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
