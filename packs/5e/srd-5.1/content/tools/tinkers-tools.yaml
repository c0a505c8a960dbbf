id: tools.tinkers-tools
type: tool
fields:
  category: artisans-tools
  weight: 10
  cost: 50
