id: features.sorcerer.metamagic
type: feature
effects:
  - { target: sorcery.metamagic, op: set, value: true }
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [3, 10, 17]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/options']" }
choices:
  - id: options
    pick: 2 + countList([10, 17], x <= self.level)
    recommend: >-
      filterList(['quickened-spell', 'twinned-spell', 'empowered-spell', 'subtle-spell'], !(x in
      choice.picks))[0]
    from:
      options:
        - { id: careful-spell, grants: [{ item: features.sorcerer.careful-spell }] }
        - { id: distant-spell, grants: [{ item: features.sorcerer.distant-spell }] }
        - { id: empowered-spell, grants: [{ item: features.sorcerer.empowered-spell }] }
        - { id: extended-spell, grants: [{ item: features.sorcerer.extended-spell }] }
        - { id: heightened-spell, grants: [{ item: features.sorcerer.heightened-spell }] }
        - { id: quickened-spell, grants: [{ item: features.sorcerer.quickened-spell }] }
        - { id: subtle-spell, grants: [{ item: features.sorcerer.subtle-spell }] }
        - { id: twinned-spell, grants: [{ item: features.sorcerer.twinned-spell }] }
