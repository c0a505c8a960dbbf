id: monsters.tyrannosaurus-rex.multiattack
type: monsterAction
fields: { attack1: monsters.tyrannosaurus-rex.bite, attack2: monsters.tyrannosaurus-rex.tail }
