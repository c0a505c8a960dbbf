id: improvements.feat
type: improvement
choices:
  - id: feat
    from: { type: feat }
    unique: feat
    requiresOption: true
