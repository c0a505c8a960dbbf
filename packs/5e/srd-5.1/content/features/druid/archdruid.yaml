id: features.druid.archdruid
type: feature
effects:
  - { target: wildShape.unlimited, op: set, value: true }
