id: monsters.flying-sword.false-appearance
type: monsterAction
fields: { kind: trait }
