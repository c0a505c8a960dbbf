id: class-features.speaker-of-truths
type: feature
effects:
  - { target: features.speakerOfTruths, op: set, value: true }
