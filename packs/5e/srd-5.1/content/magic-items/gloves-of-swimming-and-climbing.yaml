id: magic-items.gloves-of-swimming-and-climbing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.climbing, op: add, value: 1 }
  - target: { rolls: [skill.athletics] }
    op: add
    value: 5
    stackKey: source
    when: situational.climbing != 'neither'
  - target: combat.climbSpeed
    op: atLeast
    value: combat.speed
  - target: combat.swimSpeed
    op: atLeast
    value: combat.speed
