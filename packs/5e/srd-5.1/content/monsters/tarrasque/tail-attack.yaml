id: monsters.tarrasque.tail-attack
type: monsterAction
extends: monsters.tarrasque.tail
fields: { kind: legendary }
