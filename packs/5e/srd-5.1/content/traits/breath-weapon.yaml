id: traits.breath-weapon
type: trait
effects:
  - target: { steps: [rest.short] }
    op: changes
    when: breathWeapon.spent
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @traits.breath-weapon } }
