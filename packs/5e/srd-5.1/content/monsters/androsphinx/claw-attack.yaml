id: monsters.androsphinx.claw-attack
type: monsterAction
extends: monsters.androsphinx.claw
fields: { kind: legendary }
