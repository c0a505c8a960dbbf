id: magic-items.potion-of-climbing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: common, duration: 60, weight: 0.5 }
effects:
  - { target: combat.climbSpeed, op: atLeast, value: combat.speed, scope: applied }
  - { target: items.climbing, op: add, value: 1, scope: applied }
  - target: { rolls: [skill.athletics] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.climbing == 'climbing'
    scope: applied
actions:
  - use: drink-potion
