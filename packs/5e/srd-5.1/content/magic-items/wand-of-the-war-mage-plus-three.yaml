id: magic-items.wand-of-the-war-mage-plus-three
type: magicItem
tags: [magic, attunement.spellcaster]
fields: { kind: wand, rarity: very-rare, requiresAttunement: true }
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 3
    stackKey: source
    when: self.equipped && self.attuned
