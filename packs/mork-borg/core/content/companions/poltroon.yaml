id: companions.poltroon
type: companion
auras:
  - id: capering
    when: hp.current > 0
    affects: allies
    effects:
      - { target: { rolls: [attack, defense] }, op: add, value: 2, stackKey: jester }
