id: monsters.shield-guardian.spell-storing
type: monsterAction
fields: { kind: trait }
