id: magic-items.demon-armor
type: template
appliesTo: { type: armor, where: item.id == @armor.plate }
tags: [magic]
fields: { kind: armor, rarity: very-rare, requiresAttunement: true, acBonus: 1 }
effectsWhen: self.equipped && self.attuned
effects:
  - target: proficiencies.languages
    op: grant
    value: { item: languages.abyssal }
  - { target: items.demon, op: add, value: 1 }
  - target: { rolls: [attack, save] }
    op: rollModifier
    value: { kind: disadvantage }
    when: situational.demon
actions:
  - id: claws
    tags: [attack]
    available: self.equipped && self.attuned
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: attack
        kind: action
        use: item-attack
        params:
          ability: "'str'"
          bonus: 1
          dice: 1d8
          damageType: "'slashing'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
