id: features.paladin.divine-smite
type: feature
effects:
  - { target: combat.hitOptions, op: add, value: 1 }
  - { target: paladin.divineSmite, op: set, value: true }
  - target: { rolls: [damage.weapon] }
    op: add
    value: >-
      (min(5, steps.smiteSlot.data.slot + 1) + (situational.unholyTarget ||
      countList(participants.target, x.creature.type in ['undead', 'fiend']) > 0 ? 1 : 0))d8
    tags: [damage.radiant]
    when: has(steps.smiteSlot.data.slot)
