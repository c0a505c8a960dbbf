id: gear.alchemists-fire
type: gear
fields:
  weight: 1
  cost: 50
effects:
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @gear.alchemists-fire } }
actions:
  - id: throw
    tags: [consumable]
    available: self.quantity > 0
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - id: attack
        kind: action
        use: item-attack
        params:
          ability: "'dex'"
          proficient: false
          range: "'ranged'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - id: ignite
        kind: changes
        when: steps.attack.result != 'miss'
        to: target
        changes:
          - { type: applyEffect, source: '@gear.alchemists-fire' }
      - { id: done, kind: outcome, result: steps.attack.result }
  - id: burn
    scope: applied
    tags: [consumable]
    steps:
      - { id: fire, kind: roll, parts: [{ dice: 1d4 }] }
      - id: hurt
        kind: action
        use: take-damage
        params: { amount: 'max(0, steps.fire.total)', type: "'damage.fire'" }
  - id: douse
    scope: applied
    tags: [consumable]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: check, kind: action, use: ability-check, params: { ability: "'dex'", dc: 10 } }
      - id: out
        kind: changes
        when: steps.check.result == 'success'
        changes:
          - { type: removeEffect, applied: { where: item.id == @gear.alchemists-fire } }
