id: advantages.advantage
type: advantage
