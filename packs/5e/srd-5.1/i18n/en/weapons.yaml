weapons.battleaxe.name: Battleaxe
weapons.blowgun.name: Blowgun
weapons.club.name: Club
weapons.hand-crossbow.name: Hand crossbow
weapons.heavy-crossbow.name: Heavy crossbow
weapons.light-crossbow.name: Light crossbow
weapons.dagger.name: Dagger
weapons.dart.name: Dart
weapons.flail.name: Flail
weapons.glaive.name: Glaive
weapons.greataxe.name: Greataxe
weapons.greatclub.name: Greatclub
weapons.greatsword.name: Greatsword
weapons.halberd.name: Halberd
weapons.handaxe.name: Handaxe
weapons.javelin.name: Javelin
weapons.lance.name: Lance
weapons.lance.description: >-
  Disadvantage against a target within 5 feet. Takes both hands unless you are mounted.
weapons.light-hammer.name: Light hammer
weapons.longbow.name: Longbow
weapons.longsword.name: Longsword
weapons.mace.name: Mace
weapons.maul.name: Maul
weapons.morningstar.name: Morningstar
weapons.pike.name: Pike
weapons.quarterstaff.name: Quarterstaff
weapons.rapier.name: Rapier
weapons.scimitar.name: Scimitar
weapons.shortbow.name: Shortbow
weapons.shortsword.name: Shortsword
weapons.sickle.name: Sickle
weapons.sling.name: Sling
weapons.spear.name: Spear
weapons.trident.name: Trident
weapons.war-pick.name: War pick
weapons.warhammer.name: Warhammer
weapons.whip.name: Whip

weapons.silvered.name: '{base} (silvered)'
weapons.silvered.block: '*Weapon or ammunition* · 100 gp for a weapon or ten pieces'
weapons.silvered.description: Overcomes the resistance or immunity of monsters that fear silver.
weapons.adamantine.name: '{base} (adamantine)'
weapons.adamantine.block: '*Weapon or ammunition*'
weapons.adamantine.description: >-
  Overcomes the resistance or immunity of golems and other monsters that only adamantine harms.
