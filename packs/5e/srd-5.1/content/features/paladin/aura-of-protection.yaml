id: features.paladin.aura-of-protection
type: feature
grantOnly: true
# What `share` gives an ally. On the paladin, the feature's own effects count instead.
state:
  bonus: { type: integer, default: 1, min: 1 }
  courage: { type: boolean, default: false }
  devotion: { type: boolean, default: false }
reapply: { state: { bonus: highest } }
immuneTo:
  - { id: frightened, items: [conditions.frightened], when: self.courage, scope: applied }
  - { id: charmed, items: [conditions.charmed], when: self.devotion, scope: applied }
effects:
  - { target: aura.range, op: atLeast, value: 'self.level >= 18 ? 30 : 10' }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: max(1, abilities.cha.mod)
    stackKey: source
    when: '!(@conditions.unconscious in conditions.active) && !shape.replaces'
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: self.bonus
    stackKey: source
    scope: applied
  - { target: { rolls: [save.death] }, op: add, value: self.bonus, stackKey: source, scope: applied }
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @features.paladin.aura-of-protection } }
auras:
  - id: protection
    when: '!(@conditions.unconscious in conditions.active) && !shape.replaces'
    size: aura.range
    affects: allies
    fields:
      abilities.cha.mod: { type: integer, default: 0 }
    effects:
      - target: { fields: { where: "'save' in item.tags" } }
        op: add
        value: max(1, applier.abilities.cha.mod)
        stackKey: source
      - target: { rolls: [save.death] }
        op: add
        value: max(1, applier.abilities.cha.mod)
        stackKey: source
actions:
  - id: share
    tags: [feature]
    participants:
      target: {}
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: '@conditions.unconscious in conditions.active', result: life.unable }
      - id: share
        kind: changes
        to: target
        changes:
          - type: applyEffect
            source: item.id
            state:
              bonus: max(1, abilities.cha.mod)
              courage: self.level >= 10
              devotion: paladin.auraOfDevotion
