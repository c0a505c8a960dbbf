id: features.ability-score-improvement
type: feature
grantOnly: true
tags: [advancement]
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [4, 8, 12, 16, 19]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/improvement-' + string(self.level)]" }
choices:
  - id: improvement
    slots: [4, 8, 12, 16, 19]
    when: self.level >= slot
    from: { type: improvement }
    recommend: advice.improvement
