id: magic-items.sword-of-sharpness
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags && item.damageType == 'slashing'" }
tags: [magic]
fields: { kind: weapon, rarity: very-rare, requiresAttunement: true }
followUps:
  - { id: sever, action: sever }
effectsWhen: self.attuned
effects:
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 4d6
    tags: [damage.slashing]
    multiplied: false
    when: steps.attack.kept[0] == 20
  - target: { steps: [weapon-hit], from: self }
    op: changes
    when: params.natural == 20
    value: { changes: [{ type: offerFollowUp, followUp: sever }] }
actions:
  - id: sever
    tags: [upkeep]
    available: self.equipped && self.attuned
    results: [severed, whole]
    steps:
      - { id: sever, kind: roll, parts: [{ dice: 1d20 }] }
      - { id: done, kind: outcome, result: "steps.sever.total == 20 ? 'severed' : 'whole'" }
