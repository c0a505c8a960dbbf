id: spells.alter-self
type: spell
fields:
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
  forms: [aquatic, claws, disguise]
effects:
  - target: combat.swimSpeed
    op: atLeast
    value: combat.speed
    when: "self.option == 'aquatic' || self.id in ['concentration-aquatic', 'form-aquatic']"
    scope: applied
  - target: { rolls: [attack.melee] }
    op: add
    value: 1
    stackKey: source
    when: >-
      (self.option == 'claws' || self.id in ['concentration-claws', 'form-claws'])
      && 'melee' in roll.tags && !has(action.item.id)
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d6
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: source
    when: >-
      (self.option == 'claws' || self.id in ['concentration-claws', 'form-claws'])
      && 'melee' in roll.tags && !has(action.item.id) && !martialArts.effective
    scope: applied
