id: monsters.ancient-bronze-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-bronze-dragon.tail
fields: { kind: legendary }
