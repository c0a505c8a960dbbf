id: features.warlock.eldritch-invocations
type: feature
choices:
  - id: invocations
    pick: countList([2, 2, 5, 7, 9, 12, 15, 18], x <= self.level)
    from: { type: invocation }
    recommend: >-
      filterList((@spells.eldritch-blast in spells.level0 ? [@invocations.agonizing-blast] : [])
      + [@invocations.devils-sight, @invocations.mask-of-many-faces, @invocations.eldritch-sight,
      @invocations.armor-of-shadows, @invocations.misty-visions, @invocations.fiendish-vigor,
      @invocations.beast-speech, @invocations.eyes-of-the-rune-keeper], !(x in choice.picks))[0]
