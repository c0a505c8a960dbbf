id: designs.spark-craft
type: design
state:
  kind: { type: enum, values: [mundane, alchemical, arcane, spark-craft], default: spark-craft }
