id: monsters.adult-blue-dragon.tail-attack
type: monsterAction
extends: monsters.adult-blue-dragon.tail
fields: { kind: legendary }
