id: features.paladin.purity-of-spirit
type: feature
immuneTo:
  - id: otherworldly
    query:
      type: condition
      where: >-
        item.id in [@conditions.charmed, @conditions.frightened] && has(entry.by)
        && entry.by in ['aberration', 'celestial', 'elemental', 'fey', 'fiend', 'undead']
effects:
  - { target: protection.evilAndGood, op: set, value: true }
