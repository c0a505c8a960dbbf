id: monsters.adult-red-dragon.tail-attack
type: monsterAction
extends: monsters.adult-red-dragon.tail
fields: { kind: legendary }
