id: magic-items.talisman-of-the-sphere
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effects:
  - { target: items.sphereControl, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [skill.arcana] }
    op: add
    value: proficiency.bonus
    when: >-
      self.equipped && self.attuned && (situational.sphereControl || 'sphere-control' in roll.tags)
      && trained.arcana && !('skill.arcana' in proficiencies.expertise)
