id: monsters.ogre-zombie.undead-fortitude
type: monsterAction
fields: { kind: trait }
followUps:
  - id: undead-fortitude
    on: { field: hp.current, once: true }
    when: hp.current == 0 && change.by < 0 && !('damage.radiant' in change.tags) && !('critical' in change.tags)
    action: undead-fortitude
    params: { damage: round(-change.taken) }
actions:
  - id: undead-fortitude
    tags: [monster-action]
    available: hp.current == 0 && deathSaves.failures < 3
    params: { damage: { type: integer, min: 0 } }
    results: { bands: dc }
    steps:
      - id: save
        kind: action
        use: saving-throw
        params: { ability: "'con'", dc: 5 + params.damage }
      - id: stand
        kind: changes
        when: steps.save.result == 'success'
        changes:
          - { type: set, field: hp.current, value: 1 - shape.keptHp }
      - { id: done, kind: outcome, result: steps.save.result }
