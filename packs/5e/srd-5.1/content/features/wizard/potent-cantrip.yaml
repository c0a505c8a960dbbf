id: features.wizard.potent-cantrip
type: feature
effects:
  - { target: spellcasting.potentCantrip, op: set, value: true }
