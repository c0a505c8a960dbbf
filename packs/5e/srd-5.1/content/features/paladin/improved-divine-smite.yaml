id: features.paladin.improved-divine-smite
type: feature
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d8
    tags: [damage.radiant]
    when: has(flags.dice) && 'melee' in roll.tags
