id: magic-items.gloves-of-swimming-and-climbing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: items.climbing, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [skill.athletics] }
    op: add
    value: 5
    stackKey: source
    when: self.equipped && self.attuned && situational.climbing != 'neither'
  - target: combat.climbSpeed
    op: atLeast
    value: combat.speed
    when: self.equipped && self.attuned
  - target: combat.swimSpeed
    op: atLeast
    value: combat.speed
    when: self.equipped && self.attuned
