id: features.wizard.spell-mastery
type: feature
grantOnly: true
effects:
  - target: spells.ofLevel1
    op: grant
    value: { query: { type: spell, where: item.level == 1 } }
  - target: spells.ofLevel2
    op: grant
    value: { query: { type: spell, where: item.level == 2 } }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 18
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/level-1']" }
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/level-2']" }
choices:
  - id: level
    slots: [1, 2]
    from: { type: spell, where: "'wizard' in item.classes && item.level in [1, 2]" }
    eligible: item.level == slot && item.id in spells.wizardBook
    activate: false
    recommend: >-
      filterList([@spells.shield, @spells.misty-step] + spells.wizardBook,
      x in spells.wizardBook && x in (slot == 1 ? spells.ofLevel1 : spells.ofLevel2))[0]
    effects:
      - { target: spells.atWill, op: grant, value: { formula: pick.id } }
