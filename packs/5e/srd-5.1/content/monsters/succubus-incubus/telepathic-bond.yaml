id: monsters.succubus-incubus.telepathic-bond
type: monsterAction
fields: { kind: trait }
