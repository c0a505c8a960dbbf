id: tools.smiths-tools
type: tool
fields:
  category: artisans-tools
  weight: 8
  cost: 20
