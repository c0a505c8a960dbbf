id: magic-items.rope-of-climbing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 3 }
effectsWhen: self.equipped
effects:
  - { target: items.climbing, op: add, value: 1 }
  - target: { rolls: [skill.athletics] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.climbing == 'climbing'
