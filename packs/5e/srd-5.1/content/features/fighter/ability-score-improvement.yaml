id: features.fighter.ability-score-improvement
type: feature
tags: [advancement]
choices:
  - id: improvement
    slots: [4, 6, 8, 12, 14, 16, 19]
    when: self.level >= slot
    from: { type: improvement }
    recommend: advice.improvement
