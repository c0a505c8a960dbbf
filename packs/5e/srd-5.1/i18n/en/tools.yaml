tools.alchemists-supplies.name: Alchemist's supplies
tools.bagpipes.name: Bagpipes
tools.brewers-supplies.name: Brewer's supplies
tools.calligraphers-supplies.name: Calligrapher's supplies
tools.carpenters-tools.name: Carpenter's tools
tools.cartographers-tools.name: Cartographer's tools
tools.cobblers-tools.name: Cobbler's tools
tools.cooks-utensils.name: Cook's utensils
tools.dice-set.name: Dice set
tools.disguise-kit.name: Disguise kit
tools.disguise-kit.description: Cosmetics, dye and props, for checks to make a disguise.
tools.drum.name: Drum
tools.dulcimer.name: Dulcimer
tools.flute.name: Flute
tools.forgery-kit.name: Forgery kit
tools.forgery-kit.description: Papers, inks, seals and wax, for checks to forge a document.
tools.glassblowers-tools.name: Glassblower's tools
tools.herbalism-kit.name: Herbalism kit
tools.herbalism-kit.description: >-
  For checks to identify or apply herbs. Proficiency lets you make antitoxin and healing potions.
tools.horn.name: Horn
tools.jewelers-tools.name: Jeweler's tools
tools.leatherworkers-tools.name: Leatherworker's tools
tools.lute.name: Lute
tools.lyre.name: Lyre
tools.masons-tools.name: Mason's tools
tools.navigators-tools.name: Navigator's tools
tools.navigators-tools.description: >-
  For charting a course and for checks to keep from getting lost at sea.
tools.painters-supplies.name: Painter's supplies
tools.pan-flute.name: Pan flute
tools.playing-card-set.name: Playing card set
tools.poisoners-kit.name: Poisoner's kit
tools.poisoners-kit.description: For checks to make or use poisons.
tools.potters-tools.name: Potter's tools
tools.shawm.name: Shawm
tools.smiths-tools.name: Smith's tools
tools.thieves-tools.name: Thieves' tools
tools.thieves-tools.description: For Dexterity checks to pick locks and disarm traps.
tools.tinkers-tools.name: Tinker's tools
tools.viol.name: Viol
tools.weavers-tools.name: Weaver's tools
tools.woodcarvers-tools.name: Woodcarver's tools
