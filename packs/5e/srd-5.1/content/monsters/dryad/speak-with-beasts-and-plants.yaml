id: monsters.dryad.speak-with-beasts-and-plants
type: monsterAction
fields: { kind: trait }
