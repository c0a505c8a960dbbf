id: tools.jewelers-tools
type: tool
fields:
  category: artisans-tools
  weight: 2
  cost: 25
