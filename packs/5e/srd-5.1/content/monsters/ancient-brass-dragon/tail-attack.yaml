id: monsters.ancient-brass-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-brass-dragon.tail
fields: { kind: legendary }
