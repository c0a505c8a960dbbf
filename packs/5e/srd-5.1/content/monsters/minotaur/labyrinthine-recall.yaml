id: monsters.minotaur.labyrinthine-recall
type: monsterAction
fields: { kind: trait }
