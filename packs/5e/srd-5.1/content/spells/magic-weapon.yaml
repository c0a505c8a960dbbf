id: spells.magic-weapon
type: spell
fields:
  level: 2
  school: transmutation
  classes: [paladin, wizard]
  castingTime: bonus-action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
  upcasts: true
effects:
  - target: { rolls: [attack] }
    op: add
    value: 'max(1, min(3, floor(self.castSlot / 2)))'
    stackKey: source
    when: >-
      has(action.item.type) && action.item.type == 'weapon' && !('magic' in action.item.tags)
      && !situational.otherWeapon
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: 'max(1, min(3, floor(self.castSlot / 2)))'
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: source
    when: >-
      has(action.item.type) && action.item.type == 'weapon' && !('magic' in action.item.tags)
      && !situational.otherWeapon
    scope: applied
  - target: combat.enchantedWeapons
    op: grant
    value: { query: { type: weapon } }
    scope: applied
