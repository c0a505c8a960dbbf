id: monsters.roper.grasping-tendrils
type: monsterAction
fields: { kind: trait }
