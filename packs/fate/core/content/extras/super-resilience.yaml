id: extras.super-resilience
type: extra
fields:
  refresh: 1
  ranks: 3
  armor: 2
