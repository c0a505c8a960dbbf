id: magic-items.wand-of-the-war-mage-plus-two
type: magicItem
tags: [magic, attunement.spellcaster]
fields: { kind: wand, rarity: rare, requiresAttunement: true }
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
