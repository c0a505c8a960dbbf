id: advantages.taken-out
type: advantage
