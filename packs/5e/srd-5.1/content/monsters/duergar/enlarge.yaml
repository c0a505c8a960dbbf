id: monsters.duergar.enlarge
type: monsterAction
fields: { dailyUses: 1, shortRest: true, lasting: true, affects: itself }
effects:
  - { target: creature.size, op: set, value: "'large'", scope: applied }
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: dieOf(flags.dice, countOf(flags.dice))
    when: has(flags.dice)
    tags: [{ formula: flags.damageTags }]
    stackKey: source
    scope: applied
