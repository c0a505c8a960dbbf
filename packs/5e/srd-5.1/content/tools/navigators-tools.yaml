id: tools.navigators-tools
type: tool
fields:
  category: other
  weight: 2
  cost: 25
