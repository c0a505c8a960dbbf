id: advantages.advantage
type: advantage
nameFrom: label
