id: monsters.weretiger.multiattack-claws
type: monsterAction
fields: { attack1: monsters.weretiger.claw, attack2: monsters.weretiger.claw }
