id: magic-items.dust-of-disappearance
type: magicItem
tags: [magic]
fields: { rarity: uncommon, duration: 8 }
grants:
  - { item: conditions.invisible, scope: applied }
actions:
  - id: throw
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: minutes, kind: roll, parts: [{ dice: 2d4 }] }
      - { id: apply, kind: action, use: apply-item }
      - id: share
        kind: changes
        when: size(participants.target) > 0
        to: target
        changes:
          - { type: applyEffect, source: '@magic-items.dust-of-disappearance' }
effects:
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @magic-items.dust-of-disappearance } }
    scope: applied
