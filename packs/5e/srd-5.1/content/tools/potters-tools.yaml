id: tools.potters-tools
type: tool
fields:
  category: artisans-tools
  weight: 3
  cost: 10
