id: class-features.wizard-teeth
type: feature
effects:
  - { target: features.wizardTeeth, op: set, value: true }
