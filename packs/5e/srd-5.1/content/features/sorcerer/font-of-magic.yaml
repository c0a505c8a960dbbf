id: features.sorcerer.font-of-magic
type: feature
effects:
  - { target: sorcery.points, op: add, value: self.level }
  - target: { steps: [rest.long] }
    op: changes
    when: self.sorceryPointsSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: sorceryPointsSpent, value: 0 }
actions:
  - id: create-slot
    tags: [feature]
    available: >-
      countList([1, 2, 3, 4, 5], fieldOf('spellSlots.level{rank}.used', x) > 0 && sorcery.left >=
      [2, 3, 5, 6, 7][x - 1]) > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: slot
        kind: choice
        options:
          - id: level-1
            when: spellSlots.level1.used > 0 && sorcery.left >= 2
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 2 }
              - { type: adjust, field: spellSlots.level1.used, by: -1 }
          - id: level-2
            when: spellSlots.level2.used > 0 && sorcery.left >= 3
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 3 }
              - { type: adjust, field: spellSlots.level2.used, by: -1 }
          - id: level-3
            when: spellSlots.level3.used > 0 && sorcery.left >= 5
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 5 }
              - { type: adjust, field: spellSlots.level3.used, by: -1 }
          - id: level-4
            when: spellSlots.level4.used > 0 && sorcery.left >= 6
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 6 }
              - { type: adjust, field: spellSlots.level4.used, by: -1 }
          - id: level-5
            when: spellSlots.level5.used > 0 && sorcery.left >= 7
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 7 }
              - { type: adjust, field: spellSlots.level5.used, by: -1 }
        recommend: options[0]
  - id: convert-slot
    tags: [feature]
    available: self.sorceryPointsSpent > 0 && spellcasting.highestSlot > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: slot, kind: action, use: spend-spell-slot }
      - id: gain
        kind: changes
        when: steps.slot.result == 'spent'
        changes:
          - type: setState
            entry: self
            key: sorceryPointsSpent
            value: max(0, self.sorceryPointsSpent - steps.slot.data.slot)
