id: monsters.guardian-naga.rejuvenation
type: monsterAction
extends: monster-actions.rejuvenation
