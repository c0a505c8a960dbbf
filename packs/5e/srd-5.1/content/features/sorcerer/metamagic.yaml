id: features.sorcerer.metamagic
type: feature
grantOnly: true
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
    from: { type: metamagic }
    recommend: >-
      filterList([@metamagic.quickened-spell, @metamagic.twinned-spell, @metamagic.empowered-spell,
      @metamagic.subtle-spell] + options, x in options)[0]
