id: monsters.adult-white-dragon.tail-attack
type: monsterAction
extends: monsters.adult-white-dragon.tail
fields: { kind: legendary }
