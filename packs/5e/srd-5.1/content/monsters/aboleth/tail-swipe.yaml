id: monsters.aboleth.tail-swipe
type: monsterAction
extends: monsters.aboleth.tail
fields: { kind: legendary }
