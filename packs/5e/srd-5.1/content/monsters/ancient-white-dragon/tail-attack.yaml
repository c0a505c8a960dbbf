id: monsters.ancient-white-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-white-dragon.tail
fields: { kind: legendary }
