id: features.rogue.slippery-mind
type: feature
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis } }
