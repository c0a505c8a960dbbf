id: invocations.lifedrinker
type: invocation
prerequisites:
  - { id: level, when: self.level >= 12 }
  - { id: boon, when: '@pact-boons.blade in warlock.boons' }
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: max(1, abilities.cha.mod)
    tags: [damage.necrotic]
    when: >-
      'melee' in roll.tags && !situational.otherWeapon && has(action.item.type)
      && action.item.type == 'weapon'
