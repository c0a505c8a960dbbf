id: magic-items.wand-of-the-war-mage-plus-one
type: magicItem
tags: [magic, attunement.spellcaster]
fields: { kind: wand, rarity: uncommon, requiresAttunement: true }
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    when: self.equipped && self.attuned
