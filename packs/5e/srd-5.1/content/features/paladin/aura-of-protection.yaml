id: features.paladin.aura-of-protection
type: feature
effects:
  - { target: aura.range, op: atLeast, value: 'self.level >= 18 ? 30 : 10' }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: max(1, abilities.cha.mod)
    when: '!(@conditions.unconscious in conditions.active)'
