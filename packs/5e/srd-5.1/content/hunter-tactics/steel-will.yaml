id: hunter-tactics.steel-will
type: hunterTactic
fields: { level: 7 }
effects:
  - { target: items.frightSave, op: add, value: 1 }
