id: features.paladin.aura-of-courage
type: feature
immuneTo:
  - id: frightened
    items: [conditions.frightened]
    when: >-
      hp.current > 0
      && countList(character.applied, x.active && x.source == @conditions.unconscious) == 0
  - { id: shared, items: [conditions.frightened], scope: applied }
effects:
  - { target: defenses.conditions, op: grant, value: { item: conditions.frightened } }
auras:
  - id: courage
    when: '!(@conditions.unconscious in conditions.active) && !shape.replaces'
    size: aura.range
    affects: allies
    immuneTo:
      - { id: frightened, items: [conditions.frightened] }
