id: improvements.feat
type: improvement
choices:
  - id: feat
    from: { type: feat }
    recommend: '@feats.grappler'
    unique: feat
    requiresOption: true
