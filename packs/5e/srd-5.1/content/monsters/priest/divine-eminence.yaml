id: monsters.priest.divine-eminence
type: monsterAction
fields: { kind: trait }
actions:
  - id: smite
    tags: [monster-action]
    participants: { target: { max: 1 } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: spend-spell-slot }
      - id: damage
        kind: roll
        when: steps.pay.result == 'spent'
        tags: [damage]
        parts:
          - { dice: (steps.pay.data.slot + 2)d6, tags: [damage.radiant] }
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [damage, damage.radiant, magical]
