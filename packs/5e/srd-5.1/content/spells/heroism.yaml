id: spells.heroism
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, paladin]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
  upcasts: true
immuneTo:
  - { id: fear, items: [conditions.frightened], scope: applied }
actions:
  - id: take-heart
    scope: applied
    tags: [casting.ongoing]
    params:
      mod: { type: integer, optional: true }
    steps:
      - id: gain
        kind: changes
        changes:
          - type: set
            field: hp.temp
            value: 'max(hp.temp, has(params.mod) ? params.mod : spellcasting.mod)'
effects:
  - target: defenses.conditions
    op: grant
    value: { item: conditions.frightened }
    scope: applied
