weapons.femur.name: Femur
weapons.staff.name: Staff
weapons.shortsword.name: Shortsword
weapons.knife.name: Knife
weapons.warhammer.name: Warhammer
weapons.sword.name: Sword
weapons.bow.name: Bow
weapons.flail.name: Flail
weapons.crossbow.name: Crossbow
weapons.zweihander.name: Zweihänder
weapons.zweihander.description: No powers while you wield it.
weapons.brown-scimitar.name: The Brown Scimitar of Galgenbeck
weapons.brown-scimitar.description: >-
  Attack and defend at DR −2. On 1 hit in 6, the target dies in 10 minutes.
weapons.old-sigurds-sling.name: Old Sigûrd's sling
weapons.old-sigurds-sling.description: Needs no bought ammunition.
weapons.shoe-of-deaths-horse.name: The Shoe of Death's Horse
weapons.shoe-of-deaths-horse.description: >-
  Thrown at DR −2, and comes back. On 1 hit in 6, it kills anything up to medium size.
weapons.blade-of-your-ancestors.name: The Blade of Your Ancestors
weapons.blade-of-your-ancestors.description: >-
  Attack and defend at DR −2. After repeated failures, the GM may have it attack you or an ally 1
  time in 6.
weapons.eurekia.name: Eurekia
weapons.eurekia.description: >-
  Drawn once a fight, from Hamfund. Each swing has a 1 in 6 chance to kill him and lose the sword.
weapons.snake-skin-dagger.name: Snake-skin dagger
weapons.snake-skin-dagger.description: A 1 on its damage die kills the target.
weapons.shepherds-crook.name: Sacred shepherd's crook
weapons.shepherds-crook.description: Its damage does not count against humans of no faith.
armor.light.name: Light armor
armor.light.description: Stops d2 damage.
armor.medium.name: Medium armor
armor.medium.description: Stops d4 damage. Agility and defense are DR +2, and powers fail.
armor.heavy.name: Heavy armor
armor.heavy.description: Stops d6 damage. Agility is DR +4, defense DR +2, and powers fail.
shields.shield.name: Shield
shields.shield.description: Stops 1 damage, or breaks to stop a whole hit.
ammo.arrows.name: Arrows
ammo.bolts.name: Bolts

equipment.waterskin.name: Waterskin
equipment.food.name: Days of food
equipment.backpack.name: Backpack
equipment.lard.name: Lard
equipment.sack.name: Sack
equipment.small-wagon.name: Small wagon
equipment.donkey.name: Donkey
equipment.rope.name: Rope
equipment.torches.name: Torches
equipment.lantern.name: Lantern
equipment.magnesium-strip.name: Magnesium strip
equipment.sharp-needle.name: Sharp needle
equipment.medicine-chest.name: Medicine chest
equipment.bear-trap.name: Bear trap
equipment.bomb.name: Bomb
equipment.silver-crucifix.name: Silver crucifix
equipment.exquisite-perfume.name: Exquisite perfume
equipment.toolbox.name: Toolbox
equipment.heavy-chain.name: Heavy chain
equipment.grappling-hook.name: Grappling hook
equipment.crowbar.name: Crowbar
equipment.tent.name: Tent
