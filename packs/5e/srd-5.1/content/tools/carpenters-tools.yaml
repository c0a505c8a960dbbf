id: tools.carpenters-tools
type: tool
fields:
  category: artisans-tools
  weight: 6
  cost: 8
