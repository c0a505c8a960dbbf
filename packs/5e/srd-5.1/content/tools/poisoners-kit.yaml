id: tools.poisoners-kit
type: tool
fields:
  category: other
  weight: 2
  cost: 50
