id: features.ability-score-improvement
type: feature
tags: [advancement]
choices:
  - id: improvement
    slots: [4, 8, 12, 16, 19]
    when: self.level >= slot
    from: { type: improvement }
    recommend: advice.improvement
