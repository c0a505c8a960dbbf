id: traits.breath-weapon
type: trait
effects:
  - target: { steps: [rest.short] }
    op: changes
    when: countList(character.applied, x.source == @traits.breath-weapon) > 0
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @traits.breath-weapon } }
