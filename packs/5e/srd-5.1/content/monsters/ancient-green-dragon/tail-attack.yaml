id: monsters.ancient-green-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-green-dragon.tail
fields: { kind: legendary }
