id: tools.thieves-tools
type: tool
fields:
  category: other
  weight: 1
  cost: 25
