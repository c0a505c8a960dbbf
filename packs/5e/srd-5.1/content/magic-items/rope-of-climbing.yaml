id: magic-items.rope-of-climbing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 3 }
effects:
  - { target: items.climbing, op: add, value: 1, when: self.equipped }
  - target: { rolls: [skill.athletics] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && situational.climbing == 'climbing'
