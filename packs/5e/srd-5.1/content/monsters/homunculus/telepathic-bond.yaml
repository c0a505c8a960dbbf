id: monsters.homunculus.telepathic-bond
type: monsterAction
fields: { kind: trait }
