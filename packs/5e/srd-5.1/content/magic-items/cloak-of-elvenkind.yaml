id: magic-items.cloak-of-elvenkind
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: { rolls: [skill.stealth] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
