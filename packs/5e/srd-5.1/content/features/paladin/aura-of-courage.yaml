id: features.paladin.aura-of-courage
type: feature
immuneTo:
  - id: frightened
    items: [conditions.frightened]
    when: >-
      hp.current > 0
      && countList(character.applied, x.active && x.source == @conditions.unconscious) == 0
effects:
  - { target: defenses.conditions, op: grant, value: { item: conditions.frightened } }
