mounts.camel.name: Camel
mounts.donkey-or-mule.name: Donkey or mule
mounts.draft-horse.name: Draft horse
mounts.draft-horse.description: >-
  Pulling a vehicle, any animal moves five times its carrying capacity, vehicle included.
mounts.elephant.name: Elephant
mounts.mastiff.name: Mastiff
mounts.pony.name: Pony
mounts.riding-horse.name: Riding horse
mounts.warhorse.name: Warhorse
mounts.warhorse.description: >-
  Barding for a mount costs four times as much as the same armor for a person, and weighs double.

vehicles.carriage.name: Carriage
vehicles.cart.name: Cart
vehicles.chariot.name: Chariot
vehicles.galley.name: Galley
vehicles.keelboat.name: Keelboat
vehicles.longship.name: Longship
vehicles.rowboat.name: Rowboat
vehicles.sailing-ship.name: Sailing ship
vehicles.sled.name: Sled
vehicles.wagon.name: Wagon
vehicles.warship.name: Warship
