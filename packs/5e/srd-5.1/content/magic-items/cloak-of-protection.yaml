id: magic-items.cloak-of-protection
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: combat.ac, op: add, value: 1, stackKey: source, when: self.equipped && self.attuned }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    when: self.equipped && self.attuned
  - target: { rolls: [save.death] }
    op: add
    value: 1
    stackKey: source
    when: self.equipped && self.attuned
