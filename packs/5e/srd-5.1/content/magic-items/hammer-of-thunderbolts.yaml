id: magic-items.hammer-of-thunderbolts
type: template
appliesTo: { type: weapon, where: item.id == @weapons.maul }
tags: [magic]
fields:
  kind: weapon
  rarity: legendary
  requiresAttunement: true
  maxCharges: 5
  recharge: 1d4 + 1
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
prerequisites:
  - id: belt-and-gauntlets
    when: >-
      !self.attuned || magicItems.giantStrength > 0
      && countCopies(copy.item == @magic-items.gauntlets-of-ogre-power && copy.equipped) > 0
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped && self.attuned }
  - { target: { rolls: [attack], from: self }, op: add, value: 1 }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 1
    tags:
      - { formula: flags.damageTags }
  - target: abilities.str.score
    op: atLeast
    value: min(30, max(abilities.str.base, magicItems.giantStrength) + 4)
    when: self.equipped && self.attuned
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && params.natural == 20 && params.foe in ['giant', 'unknown']
    value: { id: bane, flags: { save: "'con'", dc: 17, slays: true } }
actions:
  - id: hurl
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: attack
        kind: action
        use: weapon-attack
        participants: { target: 'size(participants.target) > 0 ? [participants.target[0]] : []' }
      - id: thunder
        kind: action
        when: steps.attack.result != 'miss'
        use: item-power
        params: { save: "'con'", dc: 17, condition: '@conditions.stunned' }
        participants: { target: participants.target }
