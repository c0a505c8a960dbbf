id: magic-items.ring-of-invisibility
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: legendary, requiresAttunement: true }
grants:
  - { item: conditions.invisible, scope: applied }
actions:
  - id: vanish
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: apply, kind: action, use: apply-item }
effects:
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @magic-items.ring-of-invisibility } }
    scope: applied
