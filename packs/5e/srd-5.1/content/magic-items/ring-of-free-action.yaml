id: magic-items.ring-of-free-action
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
immuneTo:
  - id: magical-restraint
    query:
      type: condition
      where: item.id in [@conditions.paralyzed, @conditions.restrained] && entry.magical
    when: self.equipped && self.attuned
