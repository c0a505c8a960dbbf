id: magic-items.nine-lives-stealer
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields:
  kind: weapon
  rarity: very-rare
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
  maxCharges: 9
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: >-
      self.attuned && params.critical && self.charges > 0 && !(params.foe in ['construct',
      'undead'])
    value: { id: steal, flags: { save: "'con'", dc: 15, slays: true } }
  - target: { steps: [weapon-hit], from: self }
    op: changes
    when: flags.slays && steps.power.data.failed > 0
    value: { changes: [{ type: adjustState, entry: self, key: charges, by: -1 }] }
