id: features.paladin.aura-of-devotion
type: feature
immuneTo:
  - id: charmed
    items: [conditions.charmed]
    when: >-
      hp.current > 0
      && countList(character.applied, x.active && x.source == @conditions.unconscious) == 0
  - { id: shared, items: [conditions.charmed], scope: applied }
effects:
  - { target: defenses.conditions, op: grant, value: { item: conditions.charmed } }
  - { target: paladin.auraOfDevotion, op: set, value: true }
auras:
  - id: devotion
    when: '!(@conditions.unconscious in conditions.active) && !shape.replaces'
    size: aura.range
    affects: allies
    immuneTo:
      - { id: charmed, items: [conditions.charmed] }
