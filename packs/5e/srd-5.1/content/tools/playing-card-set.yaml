id: tools.playing-card-set
type: tool
fields:
  category: gaming-set
  cost: 0.5
