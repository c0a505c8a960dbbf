id: monsters.kraken.tentacle-attack
type: monsterAction
extends: monsters.kraken.tentacle
fields: { kind: legendary }
