id: tools.painters-supplies
type: tool
fields:
  category: artisans-tools
  weight: 5
  cost: 10
