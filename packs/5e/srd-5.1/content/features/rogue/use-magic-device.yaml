id: features.rogue.use-magic-device
type: feature
effects:
  - { target: magicItems.ignoreRequirements, op: set, value: true }
