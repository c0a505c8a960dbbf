armor.breastplate.name: Breastplate
armor.chain-mail.name: Chain mail
armor.chain-shirt.name: Chain shirt
armor.half-plate.name: Half plate
armor.hide.name: Hide armor
armor.leather.name: Leather armor
armor.padded.name: Padded armor
armor.plate.name: Plate armor
armor.ring-mail.name: Ring mail
armor.scale-mail.name: Scale mail
armor.shield.name: Shield
armor.splint.name: Splint armor
armor.studded-leather.name: Studded leather
