id: monsters.adult-brass-dragon.tail-attack
type: monsterAction
extends: monsters.adult-brass-dragon.tail
fields: { kind: legendary }
