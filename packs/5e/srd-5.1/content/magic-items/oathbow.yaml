id: magic-items.oathbow
type: template
appliesTo: { type: weapon, where: item.id == @weapons.longbow }
tags: [magic]
fields: { kind: weapon, rarity: very-rare, requiresAttunement: true }
state:
  sworn: { type: boolean, default: false }
effects:
  - { target: items.swornEnemy, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [attack], from: self }
    op: rollModifier
    value: { kind: advantage }
    when: self.attuned && situational.swornEnemy
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 3d6
    tags: [damage.piercing]
    when: self.attuned && situational.swornEnemy
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      self.attuned && self.sworn && 'weapon' in roll.tags && has(action.self.id)
      && action.self.id != self.id
  - target: { steps: [attack], from: self }
    op: changes
    when: self.attuned && situational.swornEnemy && !self.sworn
    value: { changes: [{ type: setState, entry: self, key: sworn, value: true }] }
