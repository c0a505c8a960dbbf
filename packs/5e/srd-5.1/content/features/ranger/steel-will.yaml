id: features.ranger.steel-will
type: feature
effects:
  - { target: items.frightSave, op: add, value: 1 }
