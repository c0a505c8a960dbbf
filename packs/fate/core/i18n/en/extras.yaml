extras.custom.name: An extra of your own
extras.custom.description: >-
  A power, item, ally or anything else with rules of its own. Name it and set its price.
extras.demonbane.name: Demonbane
extras.demonbane.description: >-
  An enchanted sword that counts as an aspect. It costs nothing, and can be invoked or compelled.
extras.dueling-pistol.name: Dueling Pistol
extras.dueling-pistol.description: '+2 to attack with Shoot in a one-on-one duel.'
extras.energy-blast.name: Energy Blast
extras.energy-blast.description: >-
  +2 to attack or create an advantage with Shoot, and Weapon 2. You need no weapon.
extras.super-resilience.name: Super-Resilience
extras.super-resilience.description: Armor 2 per rank against physical hits, if ratings are in use.
extras.super-speed.name: Super-Speed
extras.super-speed.description: >-
  You act first in a conflict, with +2 to defend or overcome with Athletics.
extras.super-strength.name: Super-Strength
extras.super-strength.description: Per rank, +2 to Physique and Weapon 2 on Fight attacks.
extras.x-ray-vision.name: X-Ray Vision
extras.x-ray-vision.description: >-
  You see through solid things, and get +2 to Stealth by watching whoever seeks you.
extras.custom.state.label.name: Name
