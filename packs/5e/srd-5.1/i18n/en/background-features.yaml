background-features.shelter-of-the-faithful.name: Shelter of the Faithful
background-features.shelter-of-the-faithful.description: >-
  Temples of your faith heal and care for your party free, apart from spell components, and keep you
  at a modest lifestyle.
