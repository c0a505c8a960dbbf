id: monsters.night-hag.night-hag-items
type: monsterAction
fields: { kind: trait }
