id: monsters.rust-monster.antennae
type: monsterAction
fields: { save: dex, dc: 11 }
