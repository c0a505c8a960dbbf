id: monsters.spirit-naga.rejuvenation
type: monsterAction
extends: monster-actions.rejuvenation
