id: monsters.adult-black-dragon.tail-attack
type: monsterAction
extends: monsters.adult-black-dragon.tail
fields: { kind: legendary }
