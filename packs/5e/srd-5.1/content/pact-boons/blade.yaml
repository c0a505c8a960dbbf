id: pact-boons.blade
type: pactBoon
# A file can't say which weapon is the pact weapon, so any melee weapon counts unless a roll says
# otherwise.
effects:
  - target: { rolls: [attack] }
    op: add
    value: proficiency.bonus
    when: >-
      'melee' in roll.tags && !situational.otherWeapon && has(action.item.type)
      && action.item.type == 'weapon' && !(action.item.id in proficiencies.weapons)
  - target: combat.enchantedWeapons
    op: grant
    value: { query: { type: weapon, where: "item.range == 'melee'" } }
