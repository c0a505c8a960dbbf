id: traits.gnome-cunning
type: trait
effects:
  - { target: racial.gnomeCunning, op: set, value: true }
  - target: { rolls: [save.int, save.wis, save.cha] }
    op: rollModifier
    value: { kind: advantage }
    when: (situational.gnomeCunning || 'against-spell' in roll.tags) && !shape.replaces
