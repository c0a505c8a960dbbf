id: monsters.stone-giant.rock-catching
type: monsterAction
fields: { kind: reaction }
