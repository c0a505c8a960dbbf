operations.accident.name: Accident
operations.accident.description: A death that looks like bad luck.
operations.acquisition.name: Acquisition
operations.acquisition.description: Obtaining an occult object.
operations.arms.name: Arms
operations.arms.description: Moving weapons past the law.
operations.battle.name: Battle
operations.battle.description: Beating an enemy in the open.
operations.burglary.name: Burglary
operations.burglary.description: Breaking in and stealing unseen.
operations.consecration.name: Consecration
operations.consecration.description: Claiming a place for your god.
operations.contraband.name: Contraband
operations.contraband.description: Moving banned goods.
operations.disappearance.name: Disappearance
operations.disappearance.description: Making someone vanish.
operations.espionage.name: Espionage
operations.espionage.description: Stealing secrets.
operations.extortion.name: Extortion
operations.extortion.description: Payment under threat.
operations.murder.name: Murder
operations.murder.description: A killing, public or private.
operations.passengers.name: Passengers
operations.passengers.description: Moving people who must not be seen.
operations.ransom.name: Ransom
operations.ransom.description: Holding someone for a price.
operations.robbery.name: Robbery
operations.robbery.description: Taking by force, face to face.
operations.sabotage.name: Sabotage
operations.sabotage.description: Wrecking what a rival depends on.
operations.sacrifice.name: Sacrifice
operations.sacrifice.description: Offering up a life or a treasure.
operations.sale.name: Sale
operations.sale.description: Closing a deal for your product.
operations.show-of-force.name: Show of force
operations.show-of-force.description: Reminding the street who runs it.
operations.socialize.name: Socialize
operations.socialize.description: Winning customers and friends.
operations.supply.name: Supply
operations.supply.description: Securing a source of product.
