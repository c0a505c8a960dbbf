id: special-abilities.connected
type: specialAbility
effects:
  - target: { rolls: [asset-roll], tally: resultLevel }
    op: add
    value: 1
  - target: { rolls: [action-roll.downtime], tally: resultLevel }
    op: add
    value: 1
    when: situational.reducingHeat
