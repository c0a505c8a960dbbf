id: magic-items.berserker-axe
type: template
appliesTo: { type: weapon, where: "'axe' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: rare, requiresAttunement: true, attackBonus: 1, damageBonus: 1 }
followUps:
  - id: berserk
    on: { field: hp.current, tags: [damage], once: true }
    when: self.attuned && change.taken < 0
    required: true
    action: saving-throw
    params: { ability: "'wis'", dc: 15 }
effects:
  - { target: hp.max, op: add, value: level.total, stackKey: source, when: self.attuned && !shape.active }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: self.attuned && 'weapon' in roll.tags && has(action.self.id) && action.self.id != self.id
