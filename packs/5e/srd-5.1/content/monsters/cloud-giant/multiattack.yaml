id: monsters.cloud-giant.multiattack
type: monsterAction
fields: { attack1: monsters.cloud-giant.morningstar, attack2: monsters.cloud-giant.morningstar }
