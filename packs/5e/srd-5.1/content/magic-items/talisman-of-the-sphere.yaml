id: magic-items.talisman-of-the-sphere
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.sphereControl, op: add, value: 1 }
  - target: { rolls: [skill.arcana] }
    op: add
    value: proficiency.bonus
    when: >-
      (situational.sphereControl || 'sphere-control' in roll.tags)
      && trained.arcana && !('skill.arcana' in proficiencies.expertise)
