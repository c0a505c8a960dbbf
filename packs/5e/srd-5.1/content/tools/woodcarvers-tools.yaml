id: tools.woodcarvers-tools
type: tool
fields:
  category: artisans-tools
  weight: 5
  cost: 1
