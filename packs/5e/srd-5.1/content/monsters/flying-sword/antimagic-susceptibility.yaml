id: monsters.flying-sword.antimagic-susceptibility
type: monsterAction
extends: monster-actions.antimagic-susceptibility
