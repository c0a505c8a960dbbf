id: monsters.shield-guardian.bound
type: monsterAction
fields: { kind: trait }
