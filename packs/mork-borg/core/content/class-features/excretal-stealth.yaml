id: class-features.excretal-stealth
type: feature
effects:
  - { target: features.excretalStealth, op: set, value: true }
