id: tools.dice-set
type: tool
fields:
  category: gaming-set
  cost: 0.1
