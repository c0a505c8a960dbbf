id: designs.alchemical
type: design
state:
  kind: { type: enum, values: [mundane, alchemical, arcane, spark-craft], default: alchemical }
