id: spells.shillelagh
type: spell
fields:
  level: 0
  school: transmutation
  classes: [druid]
  castingTime: bonus-action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  recipient: caster
  applied: true
effects:
  - target: { rolls: [attack.melee] }
    op: add
    value: spellcasting.mod - fieldOf('abilities.{ability}.mod', flags.ability)
    stackKey: source
    when: >-
      has(action.item.id) && action.item.id in [@weapons.club, @weapons.quarterstaff] &&
      spellcasting.mod > fieldOf('abilities.{ability}.mod', flags.ability)
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: spellcasting.mod - fieldOf('abilities.{ability}.mod', flags.ability)
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    stackKey: source
    when: >-
      has(action.item.id) && action.item.id in [@weapons.club, @weapons.quarterstaff] &&
      spellcasting.mod > fieldOf('abilities.{ability}.mod', flags.ability)
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: rollModifier
    value: { kind: stepDie, steps: 'floor((8 - maxOf(flags.dice)) / 2)' }
    stackKey: source
    when: >-
      has(action.item.id) && action.item.id in [@weapons.club, @weapons.quarterstaff] &&
      has(flags.dice) && maxOf(flags.dice) < 8
    scope: applied
  - target: combat.enchantedWeapons
    op: grant
    value: { query: { type: weapon, where: 'item.id in [@weapons.club, @weapons.quarterstaff]' } }
    scope: applied
