id: features.ranger.natural-explorer
type: feature
grantOnly: true
effects:
  - { target: ranger.naturalExplorer, op: set, value: true }
  - target: { rolls: [check.int, check.wis] }
    op: add
    value: proficiency.bonus
    when: situational.favoredTerrain && 'proficient' in roll.tags && !('expert' in roll.tags)
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [6, 10]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/terrains']" }
choices:
  - id: terrains
    pick: 1 + countList([6, 10], x <= self.level)
    from:
      values: [arctic, coast, desert, forest, grassland, mountain, swamp, underdark]
    recommend: filterList(['forest', 'mountain', 'underdark'], !(x in choice.picks))[0]
