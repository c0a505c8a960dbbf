designs.design.name: Design
designs.design.description: Plans for something you can craft.
designs.alchemical.name: Alchemical formula
designs.arcane.name: Arcane design
designs.spark-craft.name: Spark-craft design
