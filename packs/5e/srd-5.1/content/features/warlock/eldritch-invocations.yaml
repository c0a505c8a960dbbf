id: features.warlock.eldritch-invocations
type: feature
grantOnly: true
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 2
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/invocations']" }
  - target: known.invocations.max
    op: add
    value: &invocations countList([2, 2, 5, 7, 9, 12, 15, 18], x <= self.level)
  - target: { steps: [picks-dropped] }
    op: changes
    when: self.id == params.entry
    value:
      changes:
        - type: unchoose
          forEach: filterList(picksOf('invocations'), x in params.options)
          path: { entry: self, choice: "[item.id + '/invocations']" }
          option: x
choices:
  - id: invocations
    pick: *invocations
    from: { type: invocation }
    recommend: >-
      filterList((@spells.eldritch-blast in spells.level0 ? [@invocations.agonizing-blast] : [])
      + [@invocations.devils-sight, @invocations.mask-of-many-faces, @invocations.eldritch-sight,
      @invocations.armor-of-shadows, @invocations.misty-visions, @invocations.fiendish-vigor,
      @invocations.beast-speech, @invocations.eyes-of-the-rune-keeper], !(x in choice.picks))[0]
    effects:
      - { target: known.invocations.held, op: grant, value: { formula: "self.id + ' ' + pick.id" } }
