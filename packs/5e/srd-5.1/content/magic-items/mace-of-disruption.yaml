id: magic-items.mace-of-disruption
type: template
appliesTo: { type: weapon, where: item.id == @weapons.mace }
tags: [magic]
fields: { kind: weapon, rarity: rare, requiresAttunement: true }
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2d6
    tags: [damage.radiant]
    when: self.attuned && flags.foe in ['fiend', 'undead']
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && params.foe in ['fiend', 'undead']
    value: { id: disrupt, flags: { save: "'wis'", dc: 15, slays: true } }
  - target: { steps: [weapon-hit], from: self }
    op: changes
    when: flags.slays && size(participants.target) > 0 && steps.power.data.failed == 0
    value: { to: target, changes: [{ type: applyEffect, source: '@conditions.frightened' }] }
