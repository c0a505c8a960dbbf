id: traits.brave
type: trait
effects:
  - { target: items.frightSave, op: add, value: 1 }
