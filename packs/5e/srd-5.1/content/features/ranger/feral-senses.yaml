id: features.ranger.feral-senses
type: feature
effects:
  - { target: ranger.feralSenses, op: set, value: true }
