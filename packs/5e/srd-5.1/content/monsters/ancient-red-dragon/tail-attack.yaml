id: monsters.ancient-red-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-red-dragon.tail
fields: { kind: legendary }
