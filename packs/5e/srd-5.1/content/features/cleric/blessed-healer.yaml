id: features.cleric.blessed-healer
type: feature
effects:
  - target: { steps: [healing.spell] }
    op: changes
    when: params.slot > 0 && (!params.onMe || size(participants.target) > 1)
    value:
      changes:
        - { type: adjust, field: hp.current, by: 2 + params.slot, tags: [healing] }
