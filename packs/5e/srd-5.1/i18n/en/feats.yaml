feats.grappler.name: Grappler
feats.grappler.description: >-
  Advantage on attacks against whoever you are grappling. With an action and another grapple check,
  you can pin it: you are both restrained until the grapple ends.
feats.grappler.prerequisites.strength: Strength 13
