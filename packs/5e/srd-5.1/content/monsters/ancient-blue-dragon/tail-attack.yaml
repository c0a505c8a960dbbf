id: monsters.ancient-blue-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-blue-dragon.tail
fields: { kind: legendary }
