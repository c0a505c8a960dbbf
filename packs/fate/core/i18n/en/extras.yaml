extras.custom.name: An extra of your own
extras.custom.description: >-
  A power, item, ally or anything else with rules of its own. Name it and set its price.
extras.demonbane.name: Demonbane
extras.demonbane.description: |-
  A sword with the aspect Slayer of Demon-Kind, to invoke or be compelled by.

  Invoking it can also banish a nameless demon, or expose a hidden one.
extras.dueling-pistol.name: Dueling Pistol
extras.dueling-pistol.description: +2 to attack with Shoot in a formal one-on-one duel.
extras.energy-blast.name: Energy Blast
extras.energy-blast.description: |-
  +2 to attack or create an advantage with Shoot, using no weapon.

  It is Weapon 2, if ratings are in use.
extras.super-resilience.name: Super-Resilience
extras.super-resilience.description: Armor 2 per rank against physical hits, if ratings are in use.
extras.super-speed.name: Super-Speed
extras.super-speed.description: |-
  You act first in a conflict, with +2 to Athletics when defending or racing.

  Each exchange you move to any zone for free, unless something as solid as a wall is in the way.
extras.super-strength.name: Super-Strength
extras.super-strength.description: |-
  Per rank, +2 to Physique for raw strength.

  Fight attacks are Weapon 2 per rank, if ratings are in use.
extras.x-ray-vision.name: X-Ray Vision
extras.x-ray-vision.description: |-
  You see through solid things, and get +2 to Stealth to stay unnoticed.

  Finding what is merely behind something takes no roll.
extras.custom.state.label.name: Name
