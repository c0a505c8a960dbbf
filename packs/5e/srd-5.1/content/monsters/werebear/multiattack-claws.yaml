id: monsters.werebear.multiattack-claws
type: monsterAction
fields: { attack1: monsters.werebear.claw, attack2: monsters.werebear.claw }
